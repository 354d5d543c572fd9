import { AppError, Clock } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  afterOutcome,
  claimEnd,
  holdsClaim,
  isUserKind,
  messageKeyOf,
  type Email,
  type EmailKind,
  type EmailStatus,
  type Outcome,
} from '../../domain/email';
import { isNotice, MAX_NOTICES_IN_A_DAY, whyNeedless } from '../../domain/notices';
import { BillingDrafts } from './billing-drafts';
import { cancelled } from './draft';
import { EmailSwitch } from './email-switch';
import { EmailStore } from './email.store';
import { Mailer } from './mailer';
import { UserDrafts } from './user-drafts';

/** Tries one email of these kinds, and says whether any was due. */
export class SendNextEmail extends Command<boolean> {
  constructor(readonly input: { readonly kinds: readonly EmailKind[] }) {
    super();
  }
}

@CommandHandler(SendNextEmail)
export class SendNextEmailHandler implements ICommandHandler<SendNextEmail> {
  constructor(
    private readonly emails: EmailStore,
    private readonly emailSwitch: EmailSwitch,
    private readonly billingDrafts: BillingDrafts,
    private readonly userDrafts: UserDrafts,
    private readonly mailer: Mailer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: SendNextEmail): Promise<boolean> {
    await this.emailSwitch.applySettings();
    if (!this.mailer.isOn) return false;
    const now = this.clock.now();
    const email = await this.emails.claim(input.kinds, now, claimEnd(now));
    if (!email) return false;
    // No connection and no lock is held while the mail server takes its time.
    const outcome = await this.send(email).catch(async (error: unknown) => {
      const detail = error instanceof AppError ? error.message : 'It could not be written';
      await this.settle(email, { status: 'pending', detail });
      throw error;
    });
    await this.settle(email, outcome);
    return true;
  }

  private async send(email: Email): Promise<Outcome> {
    const { kind } = email;
    const draft = await (isUserKind(kind)
      ? this.userDrafts.draft(kind, email)
      : this.billingDrafts.draft(kind, email));
    if ('status' in draft) return draft;
    const needless = isNotice(email) && (await this.reviewNotice(email));
    if (needless) return cancelled(needless);
    const tried = { recipient: draft.message.to, subject: draft.message.subject };
    const refusal = await this.mailer.send(messageKeyOf(email), draft.message);
    if (!refusal) return { ...tried, status: 'sent', detail: draft.omission };
    return { ...tried, status: refusal.isPermanent ? 'failed' : 'pending', detail: refusal.reason };
  }

  private async reviewNotice(notice: Email): Promise<string | null> {
    const alike = { kinds: [notice.kind], advertiserId: null, subjectId: notice.subjectId };
    const page = { limit: MAX_NOTICES_IN_A_DAY, after: null, order: 'desc' } as const;
    const newest = async (status: EmailStatus): Promise<readonly Email[]> =>
      (await this.emails.list({ ...alike, status, since: null }, page)).items;
    // Pending ones are read first, so that one which is sent meanwhile is not missed.
    const latest = { pending: await newest('pending'), sent: await newest('sent') };
    return whyNeedless(notice, latest, this.clock.now());
  }

  @Transactional({ idempotent: true })
  private async settle(claimed: Email, outcome: Outcome): Promise<void> {
    const present = await this.emails.lock(claimed.id);
    if (holdsClaim(claimed, present))
      await this.emails.save(afterOutcome(present, outcome, this.clock.now()));
  }
}
