const { ADTILL_URL = 'http://127.0.0.1:3000', ADTILL_KEY } = process.env;

/** Calls Adtill's API, and throws unless it succeeds. */
async function adtill(method, path, body, { timeoutMs } = { timeoutMs: 10_000 }) {
  const response = await fetch(`${ADTILL_URL}/api/v1${path}`, {
    method,
    headers: { authorization: `Bearer ${ADTILL_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((cause) => {
    throw new Error(`Adtill does not answer at ${ADTILL_URL}`, { cause });
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`Adtill answered ${response.status}: ${answer.detail}`);
  return answer;
}

module.exports = { adtill };
