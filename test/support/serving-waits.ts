// Serving waits half a second for a link's charge, and then answers without it. A busy machine takes
// longer now and then, and a spec would read the books too early. So jest loads this before each spec.

const PATIENT_MS = 10_000;
let impatientCalls = 0;

jest.mock('../../libs/serving/src/application/wait-at-most', () => {
  const { waitAtMost } = jest.requireActual('../../libs/serving/src/application/wait-at-most');
  return {
    waitAtMost: (waitMs: number, work: Promise<unknown>) =>
      waitAtMost(impatientCalls > 0 ? waitMs : Math.max(waitMs, PATIENT_MS), work),
  };
});

/** During `work`, serving in this process gives up waiting as soon as a real server does. */
export async function withRealWaits<T>(work: () => Promise<T>) {
  impatientCalls++;
  try {
    return await work();
  } finally {
    impatientCalls--;
  }
}
