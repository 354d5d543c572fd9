import { optional, parseId } from '@adtill/kernel';
import { CountOf, Field, PageQuery, type CountedResponse } from '@adtill/platform';
import type { EmailQuestion } from '../application/emails/list-emails';
import { MAX_RESENT_AT_ONCE } from '../application/emails/resend-failed-emails';
import {
  EMAIL_KINDS,
  EMAIL_STATUSES,
  type Email,
  type EmailKind,
  type EmailStatus,
} from '../domain/email';

const ABOUT = 'The invoice, credit note, payment, account or user that it is about.';

export class EmailQuery extends PageQuery {
  @Field(EMAIL_STATUSES, { optional: true }) status?: EmailStatus;
  @Field(EMAIL_KINDS, { optional: true }) kind?: EmailKind;
  @Field('id', { optional: true }) advertiser_id?: string;
  @Field('id', { optional: true, description: ABOUT }) about_id?: string;
  @Field('boolean', { optional: true, description: 'Only those queued in the last 30 days.' })
  recent?: boolean;

  toFilter(): EmailQuestion {
    return {
      kinds: this.kind ? [this.kind] : EMAIL_KINDS,
      status: this.status ?? null,
      advertiserId: optional(this.advertiser_id, parseId),
      subjectId: optional(this.about_id, parseId),
      onlyRecent: this.recent ?? false,
    };
  }
}

class EmailAttemptResponse {
  @Field('instant') at!: string;
  @Field('text', { nullable: true }) to!: string | null;
  @Field('text', { nullable: true, description: 'Null if the mail server took it.' })
  error!: string | null;
}

export class EmailResponse {
  @Field('id') id!: string;
  @Field(EMAIL_KINDS) kind!: EmailKind;
  @Field(EMAIL_STATUSES, { description: 'It is `sent` once the mail server has taken it.' })
  status!: EmailStatus;
  @Field('text', {
    nullable: true,
    description: 'Why it waits, failed or was cancelled, or what it was sent without.',
  })
  detail!: string | null;
  @Field('id', { nullable: true }) advertiser_id!: string | null;
  @Field('text', { description: ABOUT }) about_id!: string;
  @Field('text', { nullable: true, description: 'Such as the invoice’s number.' })
  about_name!: string | null;
  @Field('text', { nullable: true, description: 'The address that was last tried.' })
  to!: string | null;
  @Field('text', { nullable: true, description: 'Null until it is first written.' })
  subject!: string | null;
  @Field(EmailAttemptResponse, { list: true }) attempts!: EmailAttemptResponse[];
  @Field('instant', { nullable: true }) next_attempt_at!: string | null;
  @Field('instant') created_at!: string;
}

export class EmailSettingsResponse {
  @Field('boolean', { description: 'Whether a mail server is set.' }) enabled!: boolean;
}

export class ResentEmailsResponse {
  @Field('integer', { description: `The newest ${MAX_RESENT_AT_ONCE} at most.` }) queued!: number;
}

export function showEmail(email: Email): EmailResponse {
  const { id, kind, status, detail, subject } = email;
  return {
    id,
    kind,
    status,
    detail,
    advertiser_id: email.advertiserId,
    about_id: email.subjectId,
    about_name: email.subjectName,
    to: email.recipient,
    subject,
    attempts: email.attempts.map(({ at, to, error }) => ({ at, to, error })),
    next_attempt_at: email.nextAttemptAt?.toISOString() ?? null,
    created_at: email.createdAt.toISOString(),
  };
}

export class EmailAttentionResponse {
  @Field(CountOf(EmailResponse)) failed!: CountedResponse<EmailResponse>;
}
