import { configFor, readConfig } from '../config';

const KEY = 'k'.repeat(32);
const TWO = { ADTILL_TENANTS: 'acme=ads.acme.test,globex=ads.globex.test' };

it('reads tenants as people type them', () => {
  const config = readConfig({
    ADTILL_TENANTS: ' acme = Ads.Acme.test,\nshop2=http://shop.localhost:3000/, b=bücher.test,',
    ADTILL_ADMIN_KEY_SHOP2: KEY,
  });
  expect(
    config.tenants.map(({ name, host, publicUrl, adminKey }) => [name, host, publicUrl, adminKey]),
  ).toEqual([
    ['acme', 'ads.acme.test', 'https://ads.acme.test', null],
    ['shop2', 'shop.localhost', 'http://shop.localhost:3000', KEY],
    ['b', 'xn--bcher-kva.test', 'https://xn--bcher-kva.test', null],
  ]);
  expect(configFor(config, 'acme')).toMatchObject({ tenant: 'acme', adminKey: null });
  expect(() => configFor(config, 'globex')).toThrow('--tenant must be a name in ADTILL_TENANTS');
});

it.each([
  [',', 'must name a tenant'],
  ['acme', 'must look like'],
  ['a=a.test b=b.test', 'must look like'],
  ['a=a.test,Acme=b.test', 'entry 2 must have a name'],
  ['a_b=a.test', 'must have a name'],
  ['pg=a.test', 'must have a name'],
  [`${'a'.repeat(31)}=a.test`, 'must have a name'],
  ['a=*.a.test', 'no wildcard'],
  ['a=ftp://a.test', 'http or https'],
  ['a=a.test,a=b.test', 'the name a twice'],
  ['a=a.test:1,b=A.test.:2', 'the host a.test twice'],
])('refuses the tenants %s', (ADTILL_TENANTS, message) => {
  expect(() => readConfig({ ADTILL_TENANTS })).toThrow(new RegExp(`^ADTILL_TENANTS.*${message}`));
});

it.each([
  ['ADTILL_ADMIN_KEY', KEY],
  ['ADTILL_PUBLIC_URL', 'https://ads.test'],
  ['SMTP_URL', 'smtp://mail.test'],
  ['ADTILL_MAIL_FROM', 'billing@ads.test'],
  ['ADTILL_CONTEXTS', 'billing'],
  ['ADTILL_PEER_KEY', KEY],
  ['ADTILL_ADMIN_KEY_GLOBEX', KEY],
  ['ADTILL_ADMIN_KEY_GLOBEX', 'hunter2'],
])('refuses %s=%s beside tenants', (name, value) => {
  const read = () => readConfig({ ...TWO, ADTILL_ADMIN_KEY_ACME: KEY, [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must`));
  expect(read).not.toThrow(value);
});

it.each([
  [0, 10],
  [8, 10],
  [20, 4],
  [40, 3],
])('gives each of %i tenants %i connections', (length, poolSize) => {
  const ADTILL_TENANTS = Array.from({ length }, (_, n) => `t${n}=t${n}.test`).join();
  expect(readConfig({ ADTILL_TENANTS })).toMatchObject({ poolSize });
});
