import { camt, csv, upload } from '@test/bank';
import { useFolder } from '@test/importing';
import { startServices, type Services } from '@test/services';
import { startTenants } from '@test/tenants';

jest.setTimeout(180_000);

const { save } = useFolder();
const date = new Date().toISOString().slice(0, 10);

async function openAccount(api) {
  const { id } = await api.createAdvertiser();
  const text = (await api.account(id)).payment_reference;
  return { id, text, balance: async () => (await api.account(id)).balance };
}

describe('with payments as a service', () => {
  let services: Services;
  beforeAll(async () => {
    services = await startServices('identity,catalog,billing,activity', 'payments');
  });
  afterAll(() => services.stop());

  it('books each line once after a crash between billing’s commit and its own', async () => {
    const { api, of } = services;
    const { text, balance } = await openAccount(api);
    const file = camt(['1', '20', '20', '300'].map((amount) => ({ amount, text, date })));
    let calls = 0;
    of('billing').relay.afterAnswer = async (path) => {
      if (path.endsWith('bookPayments') && ++calls === 2) await of('payments').kill();
      return true;
    };
    await expect(upload(api, file)).rejects.toThrow();
    expect(await balance()).toBe('21.00');

    const { status, stdout } = await of('payments').cli('import', 'bank', save(file), '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { duplicates: 4, waiting: 0 }]);
    expect(await balance()).toBe('341.00');
    await of('payments').start();
  });

  it('voids once when billing’s answer is lost', async () => {
    const { api, of } = services;
    const { text, balance } = await openAccount(api);
    const [line] = (await upload(api, csv([{ amount: '7', text, date }]))).lines;
    const reopen = () => api.ok('POST', `/bank-lines/${line.id}/reopen`, { reason: 'Wrong' });
    of('billing').relay.afterAnswer = (path) => !path.endsWith('voidPayments');
    expect(await reopen()).toMatchObject({ status: 'reopening' });
    of('billing').relay.afterAnswer = () => true;
    expect(await reopen()).toMatchObject({ status: 'unmatched' });
    expect(await balance()).toBe('0.00');
    expect(await of('payments').cli('verify')).toMatchObject({ status: 0 });
  });
});

it('keeps each tenant’s statements apart', async () => {
  const host = await startTenants(['north', 'south']);
  try {
    const [north, south] = host.tenants.map(({ api }) => api);
    const { text, balance } = await openAccount(north);
    const file = camt([{ amount: '5', text, date }]);
    const stranger = await upload(south, file);
    expect(stranger.lines).toMatchObject([{ reason: 'no_match' }]);
    expect(await upload(north, file)).toMatchObject({ booked: 1 });
    expect(await balance()).toBe('5.00');
    expect((await north.get(`/bank-lines/${stranger.lines[0].id}`)).status).toBe(404);
  } finally {
    await host.stop();
  }
});
