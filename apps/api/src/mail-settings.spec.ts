import { configFor, readConfig } from './config';

const ON = { SMTP_URL: 'smtp://mail.test', ADTILL_MAIL_FROM: 'billing@shop.test' };

it('is off by default', () => {
  expect(readConfig({}).mail).toBeNull();
  expect(readConfig({ SMTP_URL: '', ADTILL_MAIL_FROM: '' }).mail).toBeNull();
});

it.each([
  ['smtp://mail.test', { port: 587, secure: false, requireTLS: false, auth: undefined }],
  ['smtps://mail.test/', { port: 465, secure: true, tls: { rejectUnauthorized: true } }],
  ['smtp://mail.test:465', { secure: true }],
  [
    'smtp://me@shop.test:a%2Fb@mail.test:25',
    { host: 'mail.test', requireTLS: true, auth: { user: 'me@shop.test', pass: 'a/b' } },
  ],
  ['smtp://me:pw@mail.test?ignoreTLS=true', { requireTLS: false, ignoreTLS: true }],
  ['smtp://me:pw@[::1]:25', { host: '::1', requireTLS: false, tls: { rejectUnauthorized: false } }],
  ['smtp://me:pw@127.0.0.1.test', { requireTLS: true, tls: { rejectUnauthorized: true } }],
])('reads %s', (SMTP_URL, smtp) => {
  expect(readConfig({ ...ON, SMTP_URL }).mail!.smtp).toMatchObject(smtp);
});

it.each([
  ['billing@shop.test', ''],
  ['Müller Media <billing@shop.test>', 'Müller Media'],
  ['"Media, Inc." <billing@shop.test>', 'Media, Inc.'],
])('reads the sender %s', (ADTILL_MAIL_FROM, name) => {
  const { from } = readConfig({ ...ON, ADTILL_MAIL_FROM }).mail!;
  expect(from).toEqual({ name, address: 'billing@shop.test' });
});

it.each([
  ['SMTP_URL', ''],
  ['SMTP_URL', 'mail.test:587'],
  ['SMTP_URL', 'https://me:hunter2@mail.test'],
  ['SMTP_URL', 'smtp://me:12/hunter2@mail.test'],
  ['SMTP_URL', 'smtp://me:12#hunter2@mail.test'],
  ['SMTP_URL', 'smtp://me:hunter2%@mail.test'],
  ['SMTP_URL', 'smtp://me:hunter2@mail.test?debug=true&logger=true'],
  ['ADTILL_MAIL_FROM', ''],
  ['ADTILL_MAIL_FROM', 'Example Media'],
  ['ADTILL_MAIL_FROM', 'a@shop.test, b@shop.test'],
])('refuses %s=%s', (name, value) => {
  const read = () => readConfig({ ...ON, [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must`));
  expect(read).not.toThrow('hunter2');
});

it('gives each tenant its own', () => {
  const config = readConfig({
    ADTILL_TENANTS: 'acme=ads.acme.test,globex=ads.globex.test',
    SMTP_URL_ACME: ON.SMTP_URL,
    ADTILL_MAIL_FROM_ACME: ON.ADTILL_MAIL_FROM,
  });
  expect(configFor(config, 'acme').mail).toEqual(readConfig(ON).mail);
  expect(configFor(config, 'globex').mail).toBeNull();
});
