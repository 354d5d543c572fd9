import { useApp } from '@test/app';
import { putItems } from '@test/items';
import { until } from '@test/waiting';

const app = useApp();
const browse = (path: string) => fetch(app.url + path, { headers: { accept: 'text/html' } });

it.each(['/', '/campaigns/17/edit?focus=rate', '/welcome'])(
  'sends the console at %s',
  async (path) => {
    const response = await browse(path);
    const policy = response.headers.get('content-security-policy')!;
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(policy).not.toMatch(/unsafe|http|\*/);
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(await response.text()).toContain(`nonce="${/'nonce-(.+?)'/.exec(policy)![1]}"`);
    expect((await browse(path)).headers.get('content-security-policy')).not.toBe(policy);
  },
);

it('lets a browser keep hashed files, and sends them compressed', async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await browse('/')).text())!;
  const response = await fetch(app.url + script);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
  });
  expect(await response.text()).not.toBe('');
});

it.each([
  '/api',
  '/api/v1/nothing',
  '/assets/',
  '/assets/gone.js',
  '/assets/..%2Findex.html',
  '/assets/a%00.js',
])('answers %s with a problem, even to a browser', async (path) => {
  const response = await browse(path);
  expect([response.status, (await response.json()).code]).toEqual([404, 'not_found']);
  expect(response.headers.get('cache-control')).toBe('no-store');
});

it('answers a program that leaves out /api/v1 with a problem', async () => {
  expect((await fetch(`${app.url}/campaigns`)).status).toBe(404);
});

it('admits pictures from the origins that items use, and nothing else from there', async () => {
  const { id } = await app.api.createAdvertiser();
  const policy = async () => (await browse('/')).headers.get('content-security-policy')!;
  const addPictureOn = (host: number) =>
    putItems(app.api, id, [`item-${host}`], { image_url: `https://img${host}.test/a.png?b` });
  await addPictureOn(0);
  await until(async () => (await policy()).includes("img-src 'self' data: https://img0.test;"));
  expect((await policy()).match(/http/g)).toHaveLength(1);

  for (let host = 1; host <= 20; host++) await addPictureOn(host);
  await until(async () => (await policy()).includes("img-src 'self' data: https:;"));
});
