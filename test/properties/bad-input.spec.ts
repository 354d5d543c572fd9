import { connect } from 'node:net';
import { ADMIN_KEY } from '@test/api-client';
import { useApp } from '@test/app';
import { RAW, readOperations, toJson, type ApiOperation } from '@test/openapi-operations';

const app = useApp();
let operations: ApiOperation[];
let writes: ApiOperation[];

beforeAll(async () => {
  operations = await readOperations(app.api);
  writes = operations.filter(({ body }) => body);
});

const DEEP = RAW('['.repeat(20_000) + ']'.repeat(20_000));
/** No field of any type takes these. */
const NEVER_VALID = ['a\0b', 'a\ud800', 'x'.repeat(3_000), RAW('1e999'), [[]], DEEP];

async function everyRow() {
  const tables = await app.sql(`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema') ORDER BY 1`);
  return Promise.all(tables.map(({ name }) => app.sql(`SELECT t::text FROM ${name} t ORDER BY 1`)));
}

async function expectProblem(
  [method, path, body, headers]: Parameters<typeof app.api.request>,
  status: number,
  pointer?: string,
) {
  const response = await app.api.request(method, path, body, headers);
  const sent = `${method} ${path.slice(0, 200)} ${String(body).slice(0, 200)}`;
  expect({ sent, ...response.body }).toMatchObject({
    sent,
    type: 'about:blank',
    status,
    code: expect.any(String),
    detail: expect.any(String),
    ...(pointer && { errors: expect.arrayContaining([{ pointer, detail: expect.any(String) }]) }),
  });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toContain('application/problem+json');
}

describe('every route refuses, and writes nothing for,', () => {
  let before: unknown;
  beforeAll(async () => void (before = await everyRow()));
  const expectNothingWritten = async () => expect(await everyRow()).toEqual(before);
  afterEach(expectNothingWritten);

  it.each([
    ['broken JSON', '{"name": ', 400],
    ['invalid UTF-8', Buffer.from('{"name": "\xff"}', 'latin1'), 400],
    ['a bare NUL', '{"name": "\0"}', 400],
    ['a list for a body', '[]', 400],
    ['a string for a body', '"text"', 400],
    ['deep nesting', toJson(DEEP), 400],
  ])('%s', async (_, body, status) => {
    const withBody = operations.filter(({ method }) => method.startsWith('P'));
    expect(withBody.length).toBeGreaterThan(10);
    for (const { method, url } of withBody) await expectProblem([method, url(), body], status);
  });

  it.each(['text/plain', 'application/x-www-form-urlencoded', 'json'])('%s', async (type) => {
    for (const { method, url, body } of writes)
      await expectProblem([method, url(), body, { 'content-type': type }], 415);
  });

  it.each(['colour', '__proto__', 'constructor', 'toDraft'])('the field %s', async (name) => {
    for (const { method, url, body, query, takesFile } of operations) {
      const sent = toJson({ ...body, [name]: { admin: true } });
      if (method.startsWith('P') && !takesFile)
        await expectProblem([method, url(), sent], 400, `/${name}`);
      if (query.length > 0) await expectProblem([method, `${url()}?${name}=1`], 400, `/${name}`);
    }
    expect({}).not.toHaveProperty('admin');
  });

  it('a value that no field takes, or null where it has no meaning', async () => {
    for (const { method, url, body, fields } of writes) {
      for (const [name, { nullable, type, minItems }] of Object.entries(fields)) {
        // A list's items are judged one by one.
        const values = type === 'array' ? ['text', {}, ...(minItems ? [[]] : [])] : NEVER_VALID;
        for (const value of nullable ? values : [...values, null])
          await expectProblem([method, url(), toJson({ ...body, [name]: value })], 400, `/${name}`);
      }
    }
  });

  it('a query parameter that is repeated or holds a NUL', async () => {
    for (const { method, url, query, repeatable } of operations) {
      for (const name of query) {
        const isList = repeatable.includes(name);
        await expectProblem(
          [method, `${url()}?${name}=a%00`],
          400,
          `/${name}${isList ? '/0' : ''}`,
        );
        if (!isList) await expectProblem([method, `${url()}?${name}=1&${name}=2`], 400, `/${name}`);
      }
    }
  });

  it.each([
    ...['', '!', 'AA', Buffer.from('9'.repeat(200)).toString('base64url')].map((c) => [
      'cursor',
      c,
    ]),
    ...['0', '201', '1.5', '9'.repeat(400)].map((limit) => ['limit', limit]),
  ])('a bad %s (%#)', async (name, value) => {
    for (const { method, url } of operations.filter(({ query }) => query.includes(name)))
      await expectProblem([method, `${url()}?${name}=${value}`], 400, `/${name}`);
  });

  it('a path that holds a NUL or is not UTF-8', async () => {
    for (const { method, url, body, path } of operations) {
      for (const name of path) {
        await expectProblem([method, url({ [name]: 'a%00' }), body], 400, `/${name}`);
        for (const text of ['%ED%A0%80', '%ff'])
          await expectProblem([method, url({ [name]: text }), body], 400);
      }
    }
  });

  it.each([
    ['Idempotency-Key', ''],
    ['Idempotency-Key', 'k'.repeat(256)],
    ['If-Match', '1'],
  ])('a bad %s (%#)', async (name, value) => {
    const readers = operations.filter(({ headers }) => headers.includes(name));
    expect(readers).not.toEqual([]);
    for (const { method, url, body } of readers)
      await expectProblem([method, url(), body, { [name]: value }], 400, `/${name}`);
  });

  /** By hand, because `fetch` will not send these. */
  it.each([
    ['a NUL in a header', 'Idempotency-Key: a\0b', 400],
    ['an oversized header', `Idempotency-Key: ${'k'.repeat(20_000)}`, 431],
    ['an oversized body', 'Content-Type: application/json\r\nContent-Length: 9000000', 413],
  ])('%s', async (_, header, status) => {
    const socket = connect(Number(new URL(app.url).port), '127.0.0.1');
    socket.write(
      `POST /api/v1/advertisers HTTP/1.1\r\nHost: adtill\r\nAuthorization: Bearer ${ADMIN_KEY}\r\n${header}\r\n\r\n`,
    );
    const answer = await new Promise<string>((resolve) => socket.once('data', resolve)).then(
      String,
    );
    socket.destroy();
    expect(answer).toMatch(/content-type: application\/problem\+json/i);
    expect(JSON.parse(answer.split('\r\n\r\n')[1])).toMatchObject({ status, type: 'about:blank' });
  });
});

it('answers a seeded fuzz of every route without a 5xx, and the books still agree', async () => {
  const values = [
    ...NEVER_VALID,
    ...[null, true, {}, '', ' ', -1, 0, 0.1, 2 ** 31, 2 ** 53, 1e-9, '-0', 'NaN', '9'.repeat(18)],
    ...['0000-01-01', '2026-02-30', '9999-12-31', '9999-12-31T23:59:59-23:59', '😀'.repeat(128)],
    ...["'; --", '%_\\', '{"a",NULL}', '__proto__', '00000000-0000-0000-0000-000000000000'],
  ];
  let seed = 1;
  const pick = <T>(items: T[]) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
  const mutate = (value: unknown, names: string[], fields: ApiOperation['fields'] = {}): object => {
    const name = pick(names);
    const { itemFields } = fields[name] ?? {};
    const present = { ...(value as Record<string, unknown[]>) };
    const changed = itemFields ? [mutate(present[name]?.[0], itemFields)] : pick<unknown>(values);
    return { ...present, [name]: changed };
  };
  const failures = [];
  const statuses = new Set();
  for (const { method, url, body, fields, query } of operations) {
    for (let round = 0; round < (body || query.length > 0 ? 30 : 0); round++) {
      const text = String(pick<unknown>(values)).slice(0, 3_000);
      const path = body ? url() : `${url()}?${String(new URLSearchParams([[pick(query), text]]))}`;
      const sent = body && toJson(mutate(body, Object.keys(fields), fields));
      const { status } = await app.api.request(method, path, sent);
      statuses.add(status);
      if (status >= 500) failures.push(`${method} ${path} ${sent?.slice(0, 500)}`);
    }
  }
  expect(failures).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400]));
  expect(await app.verify()).toEqual([]);
});
