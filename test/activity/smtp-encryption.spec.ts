import { readConfig } from '@adtill/api';
import { startSmtp, type Smtp } from '@test/smtp';
import type { SMTPServerOptions } from 'smtp-server';
import { SmtpMailer } from '../../libs/activity/src/store/smtp-mailer';

const MESSAGE = {
  to: 'ada@shop.example',
  replyTo: null,
  subject: 'Hello',
  body: 'Hello',
  attachments: [],
  isSecret: false,
};
// Both that encrypt do so with smtp-server's own certificate, which nobody has signed.
const SERVERS = {
  plain: { allowInsecureAuth: true },
  starttls: { disabledCommands: [] },
  tls: { secure: true },
} satisfies Record<string, SMTPServerOptions>;

let smtp: Smtp;
// smtp-server warns of that certificate at each start.
beforeEach(() => void jest.spyOn(console, 'error').mockImplementation());
afterEach(() => smtp.stop());

/** Sends with the settings that the URL gives, but to a server on loopback. */
async function send(SMTP_URL: string, server: keyof typeof SERVERS) {
  const signIns: string[] = [];
  smtp = await startSmtp({
    ...SERVERS[server],
    onAuth: ({ username }, { secure }, done) => {
      signIns.push(secure ? 'encrypted' : 'plain');
      done(null, { user: username });
    },
  });
  const settings = readConfig({ ...smtp.settings, SMTP_URL }).mail!;
  const local = { ...settings.smtp, host: '127.0.0.1', port: smtp.port };
  const refusal = await new SmtpMailer({ ...settings, smtp: local }).send('1', MESSAGE);
  return { refusal, signIns, received: smtp.received.length };
}

it.each([
  ['smtp://me:pw@mail.test', 'plain', /when asked for TLS/],
  ['smtp://me:pw@mail.test', 'starttls', /certificate/],
  ['smtp://mail.test', 'starttls', /certificate/],
  ['smtps://me:pw@mail.test', 'tls', /certificate/],
] as const)('%s gives a %s server neither password nor message', async (url, server, reason) => {
  expect(await send(url, server)).toEqual({
    refusal: { reason: expect.stringMatching(reason), isPermanent: false },
    signIns: [],
    received: 0,
  });
});

it.each([
  ['smtp://mail.test', 'plain', []],
  ['smtp://me:pw@mail.test?ignoreTLS=true', 'plain', ['plain']],
  ['smtp://me:pw@localhost', 'plain', ['plain']],
  ['smtp://me:pw@localhost', 'starttls', ['encrypted']],
  ['smtps://me:pw@localhost', 'tls', ['encrypted']],
] as const)('%s sends to a %s server', async (url, server, signIns) => {
  expect(await send(url, server)).toEqual({ refusal: null, signIns, received: 1 });
});
