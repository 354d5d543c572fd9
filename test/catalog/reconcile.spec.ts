import { randomUUID } from 'node:crypto';
import { CommandBus } from '@nestjs/cqrs';
import { startApp, type TestApp } from '@test/app';
import { PEER_KEY } from '@test/services';
import { ImportAdvertisers } from '../../libs/catalog/src/application/import/import-advertisers';
import { ImportCampaigns } from '../../libs/catalog/src/application/import/import-campaigns';
import { SweepReceipts } from '../../libs/catalog/src/receipts/application/sweep-receipts';
import { OPERATOR } from '../../libs/catalog/src/testing/fixtures';

// No job runs here, so only a use case's own step can find a write that catalog has missed.

let billing: TestApp;
let catalog: TestApp;

beforeAll(async () => {
  billing = await startApp({}, { ADTILL_PEER_KEY: PEER_KEY, ADTILL_CONTEXTS: 'billing' });
  catalog = await startApp(
    {},
    {
      ADTILL_PEER_KEY: PEER_KEY,
      ADTILL_CONTEXTS: 'identity,catalog',
      ADTILL_BILLING_URL: billing.url,
    },
  );
});
afterAll(() => Promise.all([catalog.stop(), billing.stop()]));

const execute = (command: any) => catalog.nest.get(CommandBus).execute(command);

/** Creates a row and renames it, then undoes catalog's half as if its commit had been lost. */
async function missRenaming(table: string) {
  const externalId = randomUUID();
  const fields = { name: 'Old', external_id: externalId };
  const { id } =
    table === 'advertisers'
      ? await catalog.api.createAdvertiser(fields)
      : await catalog.api.createCampaign((await catalog.api.createAdvertiser()).id, fields);
  const path = `/${table}/${id}`;
  await catalog.api.ok('PATCH', path, { name: 'New' });
  await catalog.sql(`UPDATE catalog.${table} SET name = 'Old', version = 1 WHERE id = $1`, [id]);
  return { id, path, externalId };
}

it.each([
  ['advertisers', 'PATCH', '', { country: 'FR' }],
  ['advertisers', 'POST', '/suspend', { reason: 'Spam' }],
  ['campaigns', 'PATCH', '', { rate: '2' }],
  ['campaigns', 'POST', '/pause', {}],
  ['campaigns', 'POST', '/suspend', { reason: 'Spam' }],
])('%s: %s%s builds on the missed write', async (table, method, action, body) => {
  const { path } = await missRenaming(table);
  const changed = await catalog.api.ok(method, path + action, body);
  expect(changed).toMatchObject({ name: 'New', version: 3 });
});

describe.each(['advertisers', 'campaigns'])('%s', (table) => {
  it('DELETE compares If-Match with the missed write', async () => {
    const { path } = await missRenaming(table);
    const { status } = await catalog.api.request('DELETE', path, undefined, { 'if-match': '"1"' });
    expect(status).toBe(412);
  });

  it('an import sees that its row differs from the missed write', async () => {
    const { externalId } = await missRenaming(table);
    const Import = table === 'advertisers' ? ImportAdvertisers : ImportCampaigns;
    const rows: any = [{ externalId, name: 'Old' }];
    const results = await execute(new Import({ rows, caller: OPERATOR, dryRun: false }));
    expect(results).toEqual(['updated']);
  });

  it('the sweep reads a receipt from 0.1.0, which has no suspension', async () => {
    const { id, path } = await missRenaming(table);
    await billing.sql(
      `UPDATE billing.receipts SET note = note::jsonb #- '{row,suspended_at}' #- '{row,suspension_reason}'
       WHERE subject_id = $1`,
      [id],
    );
    expect(await execute(new SweepReceipts({ after: null }))).toEqual({ next: null, failures: [] });
    expect(await catalog.api.ok('GET', path)).toMatchObject({ name: 'New', suspension: null });
  });
});
