import { randomUUID } from 'node:crypto';
import type { PoolClient } from 'pg';
import { repeat } from './measure';
import type { Stage } from './stage';

const ADVERTISER = randomUUID();
const CAMPAIGN = randomUUID();

export async function createBaselineTables({ pool }: Stage) {
  await pool.query(`
    CREATE TABLE floor_events (
      advertiser_id uuid, id text COLLATE "C", campaign_id uuid, occurred_at timestamptz, billed numeric,
      PRIMARY KEY (advertiser_id, id));
    CREATE TABLE textbook_events (LIKE floor_events INCLUDING INDEXES);
    CREATE TABLE textbook_accounts AS SELECT '${ADVERTISER}'::uuid AS id, 1e9 AS balance;
    CREATE TABLE textbook_campaigns AS SELECT '${CAMPAIGN}'::uuid AS id, 0.0 AS spend, 1e9 AS budget;
    CREATE TABLE textbook_postings (id bigserial PRIMARY KEY, advertiser_id uuid, amount numeric);
    ALTER TABLE textbook_accounts ADD PRIMARY KEY (id);
    ALTER TABLE textbook_campaigns ADD PRIMARY KEY (id)`);
}

async function onConnections(
  { pool }: Stage,
  count: number,
  size: number,
  seconds: number,
  step: (client: PoolClient) => Promise<unknown>,
) {
  const clients = await Promise.all(Array.from({ length: count }, () => pool.connect()));
  try {
    return await repeat(
      clients.map((client) => () => step(client)),
      size,
      seconds,
    );
  } finally {
    for (const client of clients) client.release();
  }
}

/** A bare deduplicating insert of 1,000 rows on one connection. */
export function floor(stage: Stage, seconds: number) {
  const text = `
    INSERT INTO floor_events SELECT * FROM unnest($1::uuid[], $2::text[], $3::uuid[], $4::timestamptz[], $5::numeric[])
    ON CONFLICT DO NOTHING`;
  const column = (value: () => string) => `{${Array.from({ length: 1_000 }, value).join(',')}}`;
  const fixed = (value: string) => column(() => value);
  const [advertisers, campaigns, amounts] = [ADVERTISER, CAMPAIGN, '0.004005'].map(fixed);
  return onConnections(stage, 1, 1_000, seconds, (client) => {
    const values = [
      advertisers,
      column(() => randomUUID()),
      campaigns,
      fixed(new Date().toISOString()),
      amounts,
    ];
    return client.query({ name: 'floor', text, values });
  });
}

/** A transaction for each event of one campaign, straight on the database, with no HTTP before it. */
export function textbook(stage: Stage, clients: number, seconds: number) {
  return onConnections(stage, clients, 1, seconds, async (client) => {
    const run = (name: string, text: string, values: unknown[]) =>
      client.query({ name, text, values });
    await client.query('BEGIN');
    await run(
      'event',
      'INSERT INTO textbook_events VALUES ($1, $2, $3, now(), 0.004005) ON CONFLICT DO NOTHING',
      [ADVERTISER, randomUUID(), CAMPAIGN],
    );
    await run(
      'posting',
      'INSERT INTO textbook_postings (advertiser_id, amount) VALUES ($1, 0.004005)',
      [ADVERTISER],
    );
    await run(
      'account',
      'UPDATE textbook_accounts SET balance = balance - 0.004005 WHERE id = $1 AND balance >= 0.004005',
      [ADVERTISER],
    );
    await run(
      'campaign',
      'UPDATE textbook_campaigns SET spend = spend + 0.004005 WHERE id = $1 AND spend + 0.004005 <= budget',
      [CAMPAIGN],
    );
    await client.query('COMMIT');
  });
}

export async function bestTextbookClients(stage: Stage) {
  let best = { clients: 1, rate: 0 };
  for (const clients of [1, 2, 4, 8, 16]) {
    const { rate } = await textbook(stage, clients, 1);
    if (rate > best.rate) best = { clients, rate };
  }
  return best.clients;
}
