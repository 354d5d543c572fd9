import { domainToASCII } from 'node:url';
import { required } from '@adtill/kernel';
import { createTransport, type NodemailerError, type SMTPTransportOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { Mailer, type Message, type Refusal } from '../application/emails/mailer';

export interface MailSettings {
  readonly smtp: SMTPTransportOptions;
  readonly from: { readonly name: string; readonly address: string };
}

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };
/** For a whole message. A claim must outlast it. */
const SEND_TIMEOUT_MS = 120_000;
const MAX_REASON_LENGTH = 500;
/** "Authentication required", which a server may say at any step. */
const NEEDS_SIGN_IN = 530;

export class SmtpMailer implements Mailer {
  readonly isOn: boolean;

  constructor(private readonly settings: MailSettings | null) {
    this.isOn = settings !== null;
  }

  async send(key: string, message: Message): Promise<Refusal | null> {
    const { smtp, from } = required(this.settings, 'a mail server');
    const domain = domainToASCII(from.address.slice(from.address.lastIndexOf('@') + 1));
    try {
      await createTransport({ ...smtp, ...TIMEOUTS }).sendMail({
        messageId: `<${key}@${domain}>`,
        from,
        // As a string, an address would be parsed, and could name several mailboxes.
        to: { name: '', address: message.to },
        replyTo: message.replyTo === null ? undefined : { name: '', address: message.replyTo },
        subject: literally(message.subject),
        text: message.body,
        attachments: message.attachments.map(({ name, type, base64 }) => ({
          filename: name,
          contentType: type,
          content: Buffer.from(base64, 'base64'),
        })),
        // Keeps out-of-office replies away.
        headers: { 'Auto-Submitted': 'auto-generated' },
        signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
      });
      return null;
    } catch (error) {
      return refusalOf(error as NodemailerError, message);
    }
  }
}

/** Nodemailer passes on what looks like an encoded word, which a mail reader would then decode. */
function literally(subject: string): string {
  return subject.includes('=?') ? encodeWord(subject, 'B', 52) : subject;
}

function refusalOf(error: NodemailerError, { isSecret }: Message): Refusal {
  const { code, command, responseCode, response, permanent = false } = error;
  if (code === 'EENVELOPE' && command === 'API')
    return { reason: 'This is not a valid email address', isPermanent: true };
  // A refused password or sender is a fault in the settings, and the message can go once that is mended.
  const isAboutMessage = command === 'RCPT TO' || code === 'EMESSAGE';
  const isPermanent = permanent && isAboutMessage && responseCode !== NEEDS_SIGN_IN;
  if (response === undefined)
    return { reason: `The mail server could not be used: ${storable(error.message)}`, isPermanent };
  // A spam filter may quote the link that it objects to.
  const mayQuoteLink = isSecret && code !== 'EENVELOPE' && code !== 'EAUTH';
  const answer = mayQuoteLink ? String(responseCode ?? 'with an error') : storable(response);
  const step = code === 'ETLS' ? ' when asked for TLS' : '';
  return { reason: `The mail server answered ${answer}${step}`, isPermanent };
}

function storable(text: string): string {
  return text
    .slice(0, MAX_REASON_LENGTH)
    .replace(/\p{Cc}+/gu, ' ')
    .toWellFormed();
}
