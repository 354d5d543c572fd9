import {
  CreditNoteIssued,
  FundsLow,
  FundsSpent,
  InvoiceIssued,
  PaymentReceived,
  ReminderDue,
} from '@adtill/billing';
import { PasswordResetRequested, UserInvited } from '@adtill/identity';
import { Clock, type EventOf, type EventType, type IntegrationEvent } from '@adtill/kernel';
import { AutoTopUpLimitReached, AutoTopUpStopped } from '@adtill/payments';
import { Subscribe, type Subscriber } from '@adtill/platform';
import { EMAIL_KINDS, emailOf, type EmailKind } from '../../domain/email';
import { EmailSwitch } from './email-switch';
import { EmailStore } from './email.store';

const CAUSES = {
  invoice: InvoiceIssued,
  credit_note: CreditNoteIssued,
  reminder: ReminderDue,
  receipt: PaymentReceived,
  funds_low: FundsLow,
  funds_spent: FundsSpent,
  top_up_stopped: AutoTopUpStopped,
  top_up_limit: AutoTopUpLimitReached,
  invitation: UserInvited,
  password_reset: PasswordResetRequested,
} satisfies Record<EmailKind, EventType>;

/** The `facts` of an email of this kind. */
export type FactsOf<Kind extends EmailKind> = EventOf<(typeof CAUSES)[Kind]>['after'];

/** Queues an email for each event. It also runs while email is off, so that no events pile up. */
@Subscribe({ name: 'email', to: Object.values(CAUSES) })
export class EmailSubscriber implements Subscriber {
  constructor(
    private readonly emails: EmailStore,
    private readonly emailSwitch: EmailSwitch,
    private readonly clock: Clock,
  ) {}

  async handle(events: readonly IntegrationEvent[]): Promise<void> {
    const since = await this.emailSwitch.onSince();
    if (since === null) return;
    const now = this.clock.now();
    const recent = events.filter((event) => timeOf(event) >= since);
    await this.emails.addNew(
      EMAIL_KINDS.flatMap((kind) =>
        recent
          .filter(({ action }) => action === CAUSES[kind].action)
          .map((event) => emailOf(kind, event, now)),
      ),
    );
  }
}

/** A reminder that fell due while the server was stopped is announced only at the next start. */
function timeOf({ action, after, occurredAt }: IntegrationEvent): Date {
  const isReminder = action === ReminderDue.action;
  return new Date(isReminder ? (after as FactsOf<'reminder'>).remind_at : occurredAt);
}
