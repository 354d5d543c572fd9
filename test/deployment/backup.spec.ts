import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ApiClient, click } from '@test/api-client';
import { FakeClock, startApp, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { findBinaries } from '@test/cluster';
import { openBooks, SELLER } from '@test/finance';
import { createDatabase } from '@test/postgres';

const clock = new FakeClock('2026-01-20T12:00:00Z');
const app = useApp({ clock });
const run = (program: string, ...args: string[]) =>
  promisify(execFile)(join(findBinaries()!, program), args);

it('restores a dump taken while charging into books that agree and carry on', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(app.api, { funds: '100', campaign: { rate: '0.01' } });
  const early = click(books.campaignId);
  await app.api.send(early);
  clock.set('2026-02-10T12:00:00Z');
  await books.close('2026-01');
  const invoices = await books.invoices();
  expect(invoices).toHaveLength(1);
  const { key } = await app.api.as('admin');

  const folder = mkdtempSync(join(tmpdir(), 'adtill-backup-'));
  const file = join(folder, 'adtill.dump');
  const target = await createDatabase();
  try {
    let isDumping = true;
    const dump = run('pg_dump', '--format=custom', '--file', file, app.env.DATABASE_URL).finally(
      () => (isDumping = false),
    );
    const sent = [];
    while (isDumping) {
      sent.push(click(books.campaignId));
      await app.api.send(sent.at(-1));
    }
    await dump;
    await run('pg_restore', '--no-owner', '--single-transaction', '--dbname', target.url, file);

    const env = { DATABASE_URL: target.url };
    expect(await runCli(['verify'], env)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The books agree'),
    });
    const restored = await startApp({ clock }, env);
    try {
      const api = new ApiClient(restored.url, key);
      expect((await api.ok('GET', '/invoices')).data).toEqual(invoices);
      expect(await api.send(early)).toMatchObject([{ status: 'duplicate' }]);
      for (const event of sent) await api.send(event);
      expect(await api.account(books.id)).toEqual(await books.account());
      expect(await restored.verify()).toEqual([]);
    } finally {
      await restored.stop();
    }
  } finally {
    await target.drop();
    rmSync(folder, { recursive: true });
  }
});
