import { setTimeout as sleep } from 'node:timers/promises';
import { Retryer, Transactor } from '@adtill/kernel';
import { startModules } from '@test/modules';
import { createDatabase, type TestDatabase } from '@test/postgres';
import { Client } from 'pg';
import type { Database } from './database';
import { sql } from './sql';

let server: TestDatabase;
let platform: Awaited<ReturnType<typeof startModules>>;
let other: Client;
let db: Database;
let transactor: Transactor;
let retryer: Retryer;

beforeAll(async () => {
  server = await createDatabase();
  other = new Client(server.url);
  await other.connect();
  const alter = `ALTER DATABASE ${other.database} SET`;
  await other.query(`
    CREATE TABLE notes (n integer PRIMARY KEY, edits integer DEFAULT 0);
    ${alter} synchronous_commit = off;
    ${alter} default_transaction_isolation = serializable;
    ${alter} datestyle = 'SQL, DMY';
    ${alter} deadlock_timeout = '20ms'`);
  platform = await startModules(server.url);
  db = platform.database;
  transactor = platform.nest.get(Transactor);
  retryer = platform.nest.get(Retryer);
});
beforeEach(() => other.query('DELETE FROM notes'));
afterAll(async () => {
  await Promise.all([platform.stop(), other.end()]);
  await server.drop();
});

const add = (n: number) => db.query(sql`INSERT INTO notes VALUES (${n})`);
const edit = (n: number) => db.query(sql`UPDATE notes SET edits = edits + 1 WHERE n = ${n}`);
const saved = async (column = 'n') =>
  (await other.query('SELECT * FROM notes ORDER BY n')).rows.map((row) => row[column]);
const addAndFail = (n: number) => add(n).then(() => Promise.reject(new Error('refused')));
const ignore = () => {};

function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

describe('a transaction', () => {
  it('is joined by an inner run, and shows nothing before it commits', async () => {
    await transactor.run(async () => {
      await add(1);
      await transactor.run(() => add(2));
      expect(await saved()).toEqual([]);
    });
    expect(await saved()).toEqual([1, 2]);
  });

  it('undoes a finished savepoint when it fails', async () => {
    const work = () => transactor.nested(() => add(1)).then(() => addAndFail(2));
    await expect(transactor.run(work)).rejects.toThrow('refused');
    expect(await saved()).toEqual([]);
  });

  it('loses only the savepoint that fails, at any depth', async () => {
    await transactor.run(async () => {
      await transactor.nested(async () => {
        await add(1);
        await transactor.nested(() => add(1)).catch(ignore);
        await add(2);
      });
      await transactor
        .nested(() => transactor.nested(() => add(3)).then(() => addAndFail(4)))
        .catch(ignore);
      await add(5);
    });
    expect(await saved()).toEqual([1, 2, 5]);
  });

  it('gives the result of a dry run and keeps nothing of it', async () => {
    const dryRun = (n: number) => transactor.run(() => add(n).then(() => n), { dryRun: true });
    expect(await dryRun(1)).toBe(1);
    await transactor.run(() => add(2).then(() => dryRun(3)));
    expect(await saved()).toEqual([2]);
  });

  it('runs sibling savepoints one after another', async () => {
    const item = (n: number) => transactor.nested(() => (n % 2 ? add(n) : addAndFail(n)));
    await transactor.run(() => Promise.allSettled([item(1), item(2), add(6), item(3), item(4)]));
    expect(await saved()).toEqual([1, 3, 6]);
  });

  it('leaves the pool clean when one sibling fails the rest', async () => {
    const work = () => Promise.all([1, 1, 2, 3].map((n) => transactor.nested(() => add(n))));
    await expect(transactor.run(work)).rejects.toThrow('duplicate key');
    await add(9);
    expect(await saved()).toEqual([9]);
  });

  it.each([
    ['an SQL error', () => add(1)],
    ['the failure of work that joined it', () => transactor.run(() => addAndFail(2))],
  ])('does not report success after %s was swallowed', async (_, failing) => {
    const work = () => add(1).then(() => failing().catch(ignore));
    await expect(transactor.run(work)).rejects.toThrow('swallowed');
    expect(await saved()).toEqual([]);
  });

  it('refuses work that outlives it, unless that is detached', async () => {
    const end = gate();
    const [stray, detached] = await transactor.run(async () => [
      end.opened.then(() => add(1)),
      transactor.detached(() => end.opened.then(() => add(2))),
    ]);
    end.open();
    await expect(stray).rejects.toThrow('outlived');
    await detached;
    expect(await saved()).toEqual([2]);
  });

  it('sees one moment in a snapshot', async () => {
    const read = () => db.query(sql`SELECT n FROM notes`);
    const work = () =>
      read()
        .then(() => other.query('INSERT INTO notes VALUES (1)'))
        .then(read);
    expect(await transactor.run(work, { snapshot: true })).toEqual([]);
  });

  it('waits for its turn in order, without holding a connection', async () => {
    const first = gate();
    const order: number[] = [];
    const waiting = Array.from({ length: 30 }, (_, n) =>
      transactor.run(() => first.opened.then(() => order.push(n)), { queueKey: 'a' }),
    );
    await transactor.run(() => add(1), { queueKey: 'b' });
    first.open();
    await Promise.all(waiting);
    expect(order).toEqual([...waiting.keys()]);
  });
});

describe('a retry', () => {
  const retried = (work: () => Promise<unknown>, options = {}) =>
    retryer.run(() => transactor.run(work), options);
  const conflict = () => db.query(sql`DO $$ BEGIN RAISE serialization_failure; END $$`);

  it('repeats the whole of the transaction that lost a deadlock', async () => {
    await Promise.all([add(1), add(2)]);
    const holds = [gate(), gate()];
    const cross = jest.fn(async (mine: number) => {
      await edit(mine + 1);
      holds[mine].open();
      await holds[1 - mine].opened;
      await retryer.run(() => edit(2 - mine));
    });
    await Promise.all([retried(() => cross(0)), retried(() => cross(1))]);
    expect(cross.mock.calls.length).toBeGreaterThan(2);
    expect(await saved('edits')).toEqual([2, 2]);
  });

  it('repeats the whole transaction after a serialization failure', async () => {
    await add(1);
    let attempts = 0;
    await retried(async () => {
      await db.query(sql`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ`);
      await add(10 + ++attempts);
      if (attempts === 1) await other.query('UPDATE notes SET edits = 5');
      await edit(1);
    });
    expect([await saved(), await saved('edits')]).toEqual([
      [1, 12],
      [6, 0],
    ]);
  });

  it.each([
    ['at the limit', 3, (work: any) => retried(work)],
    ['at the limit of one call', 2, (work: any) => retried(work, { maxAttempts: 2 })],
    ['inside an open transaction', 1, (work: any) => transactor.run(() => retryer.run(work))],
  ])('gives up %s', async (_, attempts, run) => {
    const work = jest.fn(conflict);
    await expect(run(work)).rejects.toMatchObject({ code: 'contention' });
    expect(work).toHaveBeenCalledTimes(attempts);
  });

  it('does not repeat what would fail again', async () => {
    const work = jest.fn(() => add(1).then(() => add(1)));
    await expect(retried(work)).rejects.toThrow('duplicate key');
    expect(work).toHaveBeenCalledTimes(1);
  });

  it.each([
    ['during a statement', () => db.query(sql`SELECT pg_terminate_backend(pg_backend_pid())`)],
    [
      'between statements',
      async () => {
        const [{ pid }] = await db.query(sql`SELECT pg_backend_pid() AS pid`);
        await other.query('SELECT pg_terminate_backend($1)', [pid]);
        while (!db.ambientScope!.connection.runner.isReleased) await sleep(5);
      },
    ],
  ])('starts afresh when the backend ends %s', async (_, endBackend) => {
    let attempts = 0;
    await retried(async () => {
      await add(++attempts);
      if (attempts === 1) await transactor.nested<unknown>(endBackend);
    });
    expect(await saved()).toEqual([2]);
  });

  it.each([
    [false, 'outcome_unknown', 1],
    [true, 'done', 2],
  ])('after a lost COMMIT, with idempotent %p, ends as %s', async (idempotent, end, attempts) => {
    const work = jest.fn(async () => {
      const added = await db.query(
        sql`INSERT INTO notes VALUES (1) ON CONFLICT DO NOTHING RETURNING n`,
      );
      if (added.length === 0) return;
      // The next reply is the one to COMMIT.
      const { stream } = db.ambientScope!.connection.client.connection;
      stream.removeAllListeners('data').once('data', () => stream.destroy());
    });
    const outcome = await retried(work, { idempotent }).then(
      () => 'done',
      ({ code }) => code,
    );
    expect([outcome, work.mock.calls.length, await saved()]).toEqual([end, attempts, [1]]);
  });
});

it('keeps its own settings on a server with other defaults', async () => {
  const instant = new Date('1901-02-03T04:05:06.789Z');
  const read = () =>
    db.query(sql`
      SELECT current_setting('synchronous_commit') AS durable,
        current_setting('transaction_isolation') AS isolation,
        date '2026-03-04' AS day, ${instant}::timestamptz AS instant`);
  const expected = [{ durable: 'on', isolation: 'read committed', day: '2026-03-04', instant }];
  expect(await read()).toEqual(expected);
  expect(await transactor.run(read)).toEqual(expected);
});
