import { readConfig, createApp, Lifecycle } from '@adtill/api';
import { createLogger, type PlatformOptions } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { SendNextEmail } from '../../libs/activity/src/application/emails/send-next-email';
import { EMAIL_KINDS } from '../../libs/activity/src/domain/email';
import { AnnounceReminders } from '../../libs/billing/src/invoicing/application/announce-reminders';
import { ReviewResetRequests } from '../../libs/identity/src/application/resets/review-reset-requests';
import { collect } from './activity';
import { FakeClock, startApp, type TestApp } from './app';
import { openBooks, SELLER } from './finance';
import { startSmtp, type ReceivedMail, type Smtp } from './smtp';

type Instance = { nest: INestApplicationContext };

export const PUBLIC_URL = 'https://ads.media.example';
export const MAILING_SELLER = {
  ...SELLER,
  iban: 'DE89370400440532013000',
  contact: { email: 'finance@media.example' },
};

/** Does at once what the server's jobs do up to the queue. */
export async function queueEmails({ nest }: Instance) {
  await nest.get(CommandBus).execute(new AnnounceReminders());
  await nest.get(CommandBus).execute(new ReviewResetRequests());
  await collect({ nest });
}

/** Also tries every email that is due. */
export async function sendEmails({ nest }: Instance) {
  await queueEmails({ nest });
  while (await nest.get(CommandBus).execute(new SendNextEmail({ kinds: EMAIL_KINDS })));
}

export const linkIn = ({ text }: ReceivedMail) => /^https?:\S+#\S+$/m.exec(text!)![0];

/** Another instance on the same database, which does not listen. */
export async function startInstance(env: NodeJS.ProcessEnv, overrides: Partial<PlatformOptions>) {
  const config = readConfig(env);
  const nest = await createApp(config, { logger: createLogger('error'), ...overrides });
  await nest.get(Lifecycle).openDatabase(config, { migrate: false });
  return { nest };
}

/** An app with a seller and a mail server. Its clock only moves on, as reminders need. */
export function useMailingApp(overrides: Partial<PlatformOptions> = {}, settings = {}) {
  const clock = new FakeClock('2026-12-10T12:00:00Z');
  const app = {} as TestApp;
  const mail = {} as { smtp: Smtp };
  beforeAll(async () => {
    mail.smtp = await startSmtp();
    const env = { ...mail.smtp.settings, ADTILL_PUBLIC_URL: PUBLIC_URL, ...settings };
    Object.assign(app, await startApp({ clock, ...overrides }, env));
    await collect(app);
    await app.api.ok('PUT', '/seller', MAILING_SELLER);
  });
  afterEach(() => {
    mail.smtp.onSender = mail.smtp.onRecipient = mail.smtp.onMail = () => undefined;
  });
  afterAll(() => Promise.all([app.stop(), mail.smtp.stop()]));

  let count = 0;
  /** An advertiser on credit with a billing email of its own, and 19% tax. */
  async function open({ account = {}, ...fields }: Record<string, any> = {}) {
    const address = `accounts${++count}@shop.example`;
    const terms = { credit_limit: '5000', tax_rate: '19', billing_email: address, ...account };
    const books = await openBooks(app.api, { account: terms, ...fields });
    return {
      ...books,
      address,
      /** Issues an invoice at once. */
      bill: async (amount = '100') => {
        const fee = { amount, description: 'Newsletter', invoice_now: true };
        return books.invoice((await books.post('fees', fee)).body.invoice_id);
      },
      inbox: () => mail.smtp.to(address),
      log: async (query = '') =>
        (await app.api.ok('GET', `/emails?advertiser_id=${books.id}&${query}`)).data,
    };
  }
  return { app, clock, mail, open, send: () => sendEmails(app) };
}
