import { ConflictError } from '@adtill/kernel';
import type { EmailText } from '../../domain/email-texts/email-text';

interface Attachment {
  readonly name: string;
  readonly type: string;
  readonly base64: string;
}

export interface Message extends EmailText {
  readonly to: string;
  readonly replyTo: string | null;
  readonly attachments: readonly Attachment[];
  /** The body holds a one-time link, so nothing that could quote it may be kept. */
  readonly isSecret: boolean;
}

export interface Refusal {
  readonly reason: string;
  /** The same message to the same address would be refused again. */
  readonly isPermanent: boolean;
}

export abstract class Mailer {
  /** False without a mail server in the settings. */
  abstract readonly isOn: boolean;
  /** Null if the mail server took it. Messages with the same `key` have the same Message-ID. */
  abstract send(key: string, message: Message): Promise<Refusal | null>;
}

export function assertOn({ isOn }: Mailer): void {
  if (!isOn)
    throw new ConflictError('email_off', 'Email is off; set SMTP_URL and ADTILL_MAIL_FROM first');
}
