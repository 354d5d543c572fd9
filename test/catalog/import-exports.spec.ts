import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { useApp } from '@test/app';
import { importAsJson, useFolder } from '@test/importing';
import { asWorkbook } from '@test/workbook';

const app = useApp();
const { save } = useFolder();

const run = (what: string, content: string | Buffer, ...args: string[]) =>
  importAsJson(app, [what, save(content), ...args]);
const find = async (what: string, externalId: string) =>
  (await app.api.ok('GET', `/${what}?external_id=${encodeURIComponent(externalId)}`)).data[0];

/** Imports the text, and checks that it changes nothing a second time, in any form. */
async function importOnce(what: string, text: string, ...args: string[]) {
  const first = await run(what, text, ...args);
  for (const content of [text, gzipSync(text), asWorkbook(text)]) {
    expect(await run(what, content, ...args)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: first.created,
      rejected: first.rejected,
      skipped: first.skipped,
    });
  }
  return first;
}

async function ofNewAdvertiser() {
  const externalId = randomUUID();
  await app.api.createAdvertiser({ external_id: externalId, currency: 'USD' });
  return ['--set', `advertiser_external_id=${externalId}`];
}

it('reads countries by name, and tells a company named Total from a total', async () => {
  const text = `external_id,name,country,currency
c-1,First,Germany,EUR
c-2,Second,USA,USD
c-3,Third,UK,GBP
c-4,Total,France,EUR
Total,4,,
`;
  expect(await importOnce('advertisers', text)).toMatchObject({
    status: 0,
    created: 4,
    summary_lines: [6],
  });
  const found = await Promise.all([1, 2, 3, 4].map((n) => find('advertisers', `c-${n}`)));
  expect(found.map(({ country }) => country)).toEqual(['DE', 'US', 'GB', 'FR']);
});

it('reads statuses by their usual names, and placeholders as empty', async () => {
  const text = `external_id,name,budget_daily,status,ends_on
s-1,Teapots,5.00,Enabled, --
s-2,Torches,5.00,Paused,[]
s-3,Rugs,5.00,Removed,
Total: Account, --,15.00, --, --
`;
  const terms = [...(await ofNewAdvertiser()), '--set', 'pricing_model=cpc', '--set', 'rate=$0.50'];

  expect(await importOnce('campaigns', text, ...terms)).toMatchObject({
    status: 0,
    created: 3,
    skipped: 1,
  });
  expect(await Promise.all([1, 2, 3].map((n) => find('campaigns', `s-${n}`)))).toMatchObject(
    ['active', 'paused', 'archived'].map((status) => ({
      status,
      ends_on: null,
      budget_daily: '5.00',
    })),
  );
});

it('refuses a budget in another currency, and a status that it is not told the meaning of', async () => {
  const text = `external_id,name,pricing_model,rate,budget_total,status
b-1,Teapots,cpc,$0.50,"$1,500.00",Ended
b-2,Torches,cpc,0.50,€900,Active
`;
  const advertiser = await ofNewAdvertiser();

  expect((await run('campaigns', text, ...advertiser)).rejected_rows).toMatchObject([
    { line: 2, detail: expect.stringContaining('--value status:') },
    { line: 3, detail: 'budget_total "€900" is in EUR, but the advertiser is in USD' },
  ]);
  await run('campaigns', text, ...advertiser, '--value', 'status:Ended=paused');
  expect(await find('campaigns', 'b-1')).toMatchObject({
    status: 'paused',
    budget_total: '1500.00',
  });
});

it('reads items from a file without a header, with ids of two columns', async () => {
  const text = `mug,S,Total Care,https://shop.example.com/1,Enabled
mug,L,Total,https://shop.example.com/2,Paused
Total,,2,,
`;
  const map = ['item=1+2', 'name=3', 'landing_url=4', 'active=5'].flatMap((pair) => [
    '--map',
    pair,
  ]);

  expect(
    await importOnce('items', text, ...(await ofNewAdvertiser()), '--no-header', ...map),
  ).toMatchObject({
    status: 0,
    created: 2,
    summary_lines: [3],
  });
});
