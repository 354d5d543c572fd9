import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathsIn, rowsIn } from '@test/archive';
import { runCli } from '@test/cli';
import { openBooks, SELLER } from '@test/finance';
import { useFolder } from '@test/importing';
import { startTenants, type TenantHost } from '@test/tenants';

const { folder } = useFolder();
let host: TenantHost;
beforeAll(async () => void (host = await startTenants(['acme', 'globex'])));
afterAll(() => host.stop());

const run = (tenant: string, ...args: string[]) => runCli([...args, '--tenant', tenant], host.env);
const archive = (tenant: string) => run(tenant, 'archive', '--through', '2025-10', '--to', folder);
const verify = (tenant: string) => run(tenant, 'verify', '--archive', folder);

it('keeps apart the events, ids and files of tenants that share a folder', async () => {
  const event = { id: 'same-id', occurred_at: '2025-10-10T12:00:00Z' };
  const [acme, globex] = await Promise.all(
    host.tenants.map(async ({ api }) => {
      await api.ok('PUT', '/seller', SELLER);
      const books = await openBooks(api, { funds: '10', campaign: { starts_on: '2025-01-01' } });
      await books.click(event);
      await books.close('2025-10');
      return books;
    }),
  );

  expect(await archive('acme')).toMatchObject({ status: 0 });
  expect(await acme.click(event)).toMatchObject({ reason: 'too_old' });
  expect(await globex.click(event)).toMatchObject({ status: 'duplicate' });
  expect((await verify('globex')).stdout).toContain('archived nothing, so no file was checked');

  expect(await archive('globex')).toMatchObject({ status: 0 });
  const owners = rowsIn(folder).map(({ advertiser_id }) => advertiser_id);
  expect(owners.sort()).toEqual([acme.id, globex.id].sort());
  const lost = pathsIn(folder, '.gz').find((path) => path.includes(acme.id))!;
  rmSync(join(folder, lost));
  expect(await Promise.all(['acme', 'globex'].map(verify))).toMatchObject([
    { status: 1, stdout: expect.stringContaining(lost) },
    { status: 0, stdout: expect.stringContaining('files (1) and manifests are as') },
  ]);
}, 180_000);
