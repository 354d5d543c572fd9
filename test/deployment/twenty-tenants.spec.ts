import { click } from '@test/api-client';
import { openBooks, SELLER } from '@test/finance';
import { startTenants, type TenantHost, type TestTenant } from '@test/tenants';

const now = new Date();
const lastMonth = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 1, 25));

let host: TenantHost;
beforeAll(async () => {
  host = await startTenants(Array.from({ length: 20 }, (_, n) => `shop${n}`));
}, 180_000);
afterAll(() => host.stop());

/** More kinds of work at once than the tenant has connections. Any refusal throws. */
async function trade({ api }: TestTenant, clicks: number) {
  await api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(api, { funds: '1000' });
  const events = Array.from({ length: clicks }, () =>
    click(books.campaignId, { occurred_at: lastMonth }),
  );
  await Promise.all([
    ...events.map((event) => api.send(event)),
    ...['spend', 'journal', 'trial-balance'].map((report) => api.ok('GET', `/reports/${report}`)),
    api.ok('POST', '/eligibility', { campaigns: [{ id: books.campaignId }], links: 'browser' }),
    api.pay(books.id, '1'),
    books.addCampaign(),
    api.as('viewer'),
  ]);
  await books.close(lastMonth.toISOString().slice(0, 7));
  return books.invoices();
}

it('serves twenty busy tenants on 80 connections', async () => {
  const invoices = await Promise.all(host.tenants.map((tenant, n) => trade(tenant, n + 1)));
  const { number } = invoices[0][0];
  expect(invoices).toMatchObject(invoices.map((_, n) => [{ number, subtotal: `${n + 1}.00` }]));
  // A pool keeps what it has opened for a minute, so this is its peak.
  const pools = await host.sql(`SELECT count(*)::int AS size FROM pg_stat_activity
    WHERE datname = current_database() AND application_name LIKE 'Adtill%' GROUP BY application_name`);
  expect(pools).toHaveLength(20);
  expect(Math.max(...pools.map(({ size }) => size))).toBe(4);
}, 180_000);
