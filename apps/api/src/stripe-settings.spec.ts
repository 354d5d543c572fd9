import { configFor, readConfig } from './config';

const KEYS = { STRIPE_SECRET_KEY: 'sk_test_hunter2', STRIPE_WEBHOOK_SECRET: 'whsec_hunter2' };

it('leaves cards off without keys, and reads keys as they are pasted', () => {
  expect(readConfig({ STRIPE_SECRET_KEY: '' }).stripe).toBeNull();
  expect(readConfig({ ...KEYS, STRIPE_SECRET_KEY: ' rk_live_1\n' }).stripe).toEqual({
    secretKey: 'rk_live_1',
    webhookSecret: 'whsec_hunter2',
    apiUrl: null,
  });
});

it.each([
  [{ STRIPE_SECRET_KEY: '' }, 'STRIPE_SECRET_KEY must be set together'],
  [{ STRIPE_WEBHOOK_SECRET: '' }, 'STRIPE_WEBHOOK_SECRET must be set together'],
  [{ STRIPE_SECRET_KEY: 'pk_test_hunter2' }, 'must be a secret or restricted key'],
  [{ STRIPE_WEBHOOK_SECRET: 'we_hunter2' }, 'starts with whsec_'],
  [{ STRIPE_API_URL: 'http://127.0.0.1:12111/v1' }, 'STRIPE_API_URL must have no path'],
  [{ ADTILL_TENANTS: 'acme=ads.acme.test' }, 'Set STRIPE_SECRET_KEY_<TENANT>'],
])('refuses %j without repeating a secret', (change, message) => {
  const read = () => readConfig({ ...KEYS, ...change });
  expect(read).toThrow(message);
  expect(read).not.toThrow('hunter2');
});

it('gives each tenant its own keys, or none', () => {
  const config = readConfig({
    ADTILL_TENANTS: 'acme=ads.acme.test,globex=ads.globex.test',
    STRIPE_SECRET_KEY_ACME: 'sk_live_acme',
    STRIPE_WEBHOOK_SECRET_ACME: 'whsec_acme',
  });
  expect(configFor(config, 'acme').stripe).toMatchObject({ secretKey: 'sk_live_acme' });
  expect(configFor(config, 'globex').stripe).toBeNull();
});
