import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { runCli, spawnCli } from '@test/cli';
import { until } from '@test/waiting';

it('runs a lived-in marketplace whose books agree, and leaves nothing behind', async () => {
  const demo = spawnCli(['demo'], {
    PORT: '0',
    DATABASE_URL: 'not for the demo',
    ADTILL_DATA_DIR: '/dev/null/not-for-the-demo',
  });
  let dataDir: string;
  try {
    await new Promise<void>((resolve, reject) => {
      demo.child.stdout.on('data', () => demo.output.stdout.includes('Ctrl-C') && resolve());
      void demo.exited.then(({ stderr }) => reject(new Error(stderr)));
    });
    const url = /running at (\S+)/.exec(demo.output.stdout)![1];
    dataDir = dirname(/Creating a database in (.+)/.exec(demo.output.stderr)![1]);

    const signIn = async (who: string) => {
      const [, email, password] = new RegExp(`${who} +(\\S+) +password (\\S+)`).exec(
        demo.output.stdout,
      )!;
      const { headers } = await fetch(`${url}/api/v1/session`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ email, password }),
      });
      const cookie = headers
        .getSetCookie()
        .map((line) => line.split(';')[0])
        .join('; ');
      return async (path: string): Promise<any[]> =>
        ((await (await fetch(`${url}/api/v1/${path}`, { headers: { cookie } })).json()) as any)
          .data;
    };
    const list = await signIn('Operator');
    expect(new Set((await list('campaigns')).map(({ delivery }) => delivery.reason))).toEqual(
      new Set([
        null,
        'paused',
        'archived',
        'not_started',
        'ended',
        'budget_total_exceeded',
        'budget_daily_exceeded',
        'out_of_funds',
      ]),
    );
    expect(new Set((await list('invoices')).map(({ status }) => status))).toEqual(
      new Set(['paid', 'open', 'overdue']),
    );
    expect(await list('credit-notes')).not.toEqual([]);
    const lines = await list('bank-lines');
    expect(lines.map(({ status }) => status)).toEqual(['booked', 'unmatched', 'unmatched']);
    const listOwn = await signIn('Advertiser');
    const own = await listOwn('advertisers');
    expect(own).toMatchObject([{ name: 'Fernwick Outdoor' }]);
    const [{ image_url }] = await listOwn(`advertisers/${own[0].id}/items`);
    expect((await fetch(image_url)).headers.get('content-type')).toBe('image/svg+xml');
    const campaigns = await list('campaigns');
    await until(async () => {
      const items = await Promise.all(campaigns.map(({ id }) => list(`auction-statistics/${id}`)));
      return items.flat().some(({ won }) => won > 0);
    });
    expect(await runCli(['verify'], { ADTILL_DATA_DIR: dataDir })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^The books agree: .*fees, reversals, .*invoices/),
    });
  } finally {
    demo.child.kill('SIGINT');
  }
  expect((await demo.exited).status).toBe(0);
  expect(existsSync(dataDir)).toBe(false);
}, 240_000);
