import { useApp } from '@test/app';
import { SELLER } from '@test/finance';

const app = useApp();
const ifMatch = (version: number) => ({ 'if-match': `"${version}"` });
const IBAN = 'DE89370400440532013000';

it('creates the seller once, however many expect that there is none', async () => {
  const partial = await app.api.patch('/seller', { iban: IBAN });
  expect(partial.body.errors.map(({ pointer }: any) => pointer)).toEqual(
    expect.arrayContaining(['/legal_name', '/country', '/address/street']),
  );
  const answers = await Promise.all(
    [1, 2, 3].map(() => app.api.patch('/seller', SELLER, ifMatch(0))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
  expect((await app.api.get('/seller')).headers.get('etag')).toBe('"1"');
});

it('changes only what a PATCH names, and makes no version of no change', async () => {
  const contact = { name: 'Ada', email: 'ada@example.com', phone: null };
  const before = await app.api.ok('PUT', '/seller', {
    ...SELLER,
    iban: IBAN,
    tax_rate: '7.5',
    contact,
  });
  expect(await app.api.ok('PATCH', '/seller', {})).toEqual(before);
  const changes = { address: { city: 'Köln' }, contact: { phone: '1' }, iban: null };
  expect(await app.api.ok('PATCH', '/seller', changes)).toEqual({
    ...before,
    address: { ...before.address, city: 'Köln' },
    contact: { ...contact, phone: '1' },
    iban: null,
    version: before.version + 1,
  });
});

it('refuses an old version, and lets a PUT without one replace everything', async () => {
  const { version } = await app.api.ok('PUT', '/seller', SELLER);
  const more = { iban: IBAN, contact: { name: 'Ada' }, address: { street2: 'Floor 2' } };
  const changed = await app.api.ok('PATCH', '/seller', more);
  for (const send of [app.api.put, app.api.patch])
    expect((await send('/seller', SELLER, ifMatch(version))).body).toMatchObject({
      status: 412,
      code: 'stale_version',
    });
  expect(await app.api.ok('GET', '/seller')).toEqual(changed);
  expect(await app.api.ok('PUT', '/seller', SELLER)).toMatchObject({
    iban: null,
    contact: null,
    address: { street2: null },
  });
});
