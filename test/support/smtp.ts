import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export type ReceivedMail = ParsedMail & {
  /** Whom the envelope named, whatever the headers say. */
  recipients: string[];
  raw: string;
};

/** For a hook to throw: the server then answers with this code and text. */
export const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode });

/** An SMTP server on loopback. Its hooks may be replaced at any time, and may wait or throw. */
export async function startSmtp(options: SMTPServerOptions = {}) {
  const answer = (hook: () => unknown, done: (error?: Error) => void) =>
    void Promise.resolve()
      .then(hook)
      .then(() => done(), done);
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onMailFrom: ({ address }, _, done) => answer(() => smtp.onSender(address), done),
    onRcptTo: ({ address }, _, done) => answer(() => smtp.onRecipient(address), done),
    onData: (stream, { envelope }, done) =>
      answer(async () => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const raw = await buffer(stream);
        const mail = { ...(await simpleParser(raw)), recipients, raw: String(raw) };
        await smtp.onMail(mail);
        smtp.received.push(mail);
      }, done),
    ...options,
  });
  // A client that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  const smtp = {
    port,
    /** Turns email on, together with `ADTILL_PUBLIC_URL`. */
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${port}`,
      ADTILL_MAIL_FROM: 'Example Media <billing@media.example>',
    },
    received: [] as ReceivedMail[],
    to: (address: string): ReceivedMail[] =>
      smtp.received.filter(({ recipients }) => recipients.includes(address)),
    onSender: (() => {}) as (address: string) => unknown,
    onRecipient: (() => {}) as (address: string) => unknown,
    onMail: (() => {}) as (mail: ReceivedMail) => unknown,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return smtp;
}

export type Smtp = Awaited<ReturnType<typeof startSmtp>>;
