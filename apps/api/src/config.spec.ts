import { readConfig } from './config';

it('listens only on this machine by default, and takes an empty setting as none', () => {
  expect(readConfig({ PORT: '', ADTILL_ADMIN_KEY: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    adminKey: null,
    databaseUrl: null,
    closeAfterDays: null,
  });
});

it.each([
  ['PORT', '80a'],
  ['PORT', '65536'],
  ['DATABASE_URL', 'mysql://me:hunter2@localhost/ads'],
  ['DATABASE_POOL_SIZE', '1000'],
  ['DATABASE_POOL_MODE', 'statement'],
  ['DATABASE_REPLICA_URL', 'mysql://me:hunter2@localhost/ads'],
  ['ADTILL_ADMIN_KEY', 'hunter2'],
  ['ADTILL_PUBLIC_URL', 'ads.shop.test'],
  ['ADTILL_PUBLIC_URL', 'https://me:hunter2@ads.shop.test'],
  ['ADTILL_PUBLIC_URL', 'https://ads.shop.test/?a=1'],
  ['ADTILL_CLOSE_AFTER_DAYS', '-1'],
  ['LOG_LEVEL', 'loud'],
])('names a bad %s without repeating %s', (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must`));
  expect(read).not.toThrow(value);
});
