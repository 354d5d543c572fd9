import { ADMIN_KEY, click } from '@test/api-client';
import { runCli } from '@test/cli';
import { startInstance } from '@test/instance';
import { newDataDir } from '@test/spool';
import { startPrimaryAndStandby } from '@test/standby';
import { until } from '@test/waiting';

let database: Awaited<ReturnType<typeof startPrimaryAndStandby>>;
let instance: Awaited<ReturnType<typeof startInstance>>;
let campaignId: string;

beforeAll(async () => {
  database = await startPrimaryAndStandby();
  const env = { DATABASE_URL: database.primary.url('postgres'), ADTILL_DATA_DIR: newDataDir() };
  await runCli(['migrate'], env);
  instance = await startInstance({ ...env, ADTILL_ADMIN_KEY: ADMIN_KEY });
  const { id } = await instance.api.createAdvertiser({ funds: '1000' });
  campaignId = (await instance.api.createCampaign(id)).id;
});
afterAll(async () => {
  await instance.stop();
  await database.stop();
});

const readiness = async () => (await fetch(`${instance.url}/readyz`)).status;
/** Reads as well, because a connection that only reads never learns that it cannot write. */
async function statusesOfManyWrites() {
  const many = (ask: () => Promise<{ status: number }>) => Array.from({ length: 12 }, ask);
  const writes = [
    ...many(() => instance.api.post('/events', { events: [click(campaignId)] })),
    ...many(() => instance.api.post('/link-secret/rotate')),
  ];
  await Promise.all(many(() => instance.api.get('/advertisers')));
  return [...new Set((await Promise.all(writes)).map(({ status }) => status))];
}

async function expectToRecoverAtOnce(mend: () => unknown) {
  expect([await statusesOfManyWrites(), await readiness()]).toEqual([[503], 503]);
  await mend();
  expect([await statusesOfManyWrites(), await readiness()]).toEqual([[200], 200]);
}

it('recovers at once after the address has led to a standby', async () => {
  instance.proxy.leadTo(database.standby.socketPath).cutAll();
  await expectToRecoverAtOnce(() => instance.proxy.leadTo(database.primary.socketPath));
});

it('recovers at once after new sessions have been read-only', async () => {
  const setReadOnly = (value: string) =>
    database.primary.execute(
      `BEGIN READ WRITE; ALTER DATABASE postgres SET default_transaction_read_only = ${value}; COMMIT`,
    );
  await setReadOnly('on');
  instance.proxy.cutAll();
  await until(async () => (await instance.api.get('/advertisers')).status === 200);
  await expectToRecoverAtOnce(() => setReadOnly('DEFAULT'));
});

it('leaves a server that turns read-only under its open connections', async () => {
  await statusesOfManyWrites();
  const former = database.primary;
  await database.standby.execute('SELECT pg_promote()');
  await former.execute('ALTER SYSTEM SET default_transaction_read_only = on');
  await former.execute('SELECT pg_reload_conf()');
  instance.proxy.leadTo(database.standby.socketPath);
  await until(async () => (await readiness()) === 503);
  expect(await statusesOfManyWrites()).toEqual([200]);
  await until(async () => (await readiness()) === 200);
});
