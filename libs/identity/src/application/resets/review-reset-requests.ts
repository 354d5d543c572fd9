import { Clock, Outbox, SYSTEM } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { aboutUser } from '../../domain/event-builders';
import { purposeOfLinkFor, RESET_LIMITS } from '../../domain/link';
import type { User } from '../../domain/user';
import { PasswordResetRequested } from '../../identity.events';
import { AttemptStore } from '../sessions/attempt.store';
import { UserStore } from '../users/user.store';
import { ResetRequestStore } from './reset-request.store';

const BATCH_SIZE = 200;

/** Announces the requests that deserve an email, and drops the rest. Returns whether more may wait. */
export class ReviewResetRequests extends Command<boolean> {}

@CommandHandler(ReviewResetRequests)
export class ReviewResetRequestsHandler implements ICommandHandler<ReviewResetRequests> {
  constructor(
    private readonly requests: ResetRequestStore,
    private readonly users: UserStore,
    private readonly attempts: AttemptStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute(): Promise<boolean> {
    const emails = await this.requests.take(BATCH_SIZE);
    for (const email of emails) {
      const user = await this.users.findByEmail(email);
      // Whoever has no password has none to forget, and gets one only by an admin's invitation.
      if (!user || purposeOfLinkFor(user) !== 'password_reset') continue;
      if (await this.isWithinLimits(user))
        await this.outbox.record({ ...PasswordResetRequested.create(aboutUser(user)), by: SYSTEM });
    }
    return emails.length === BATCH_SIZE;
  }

  /** A request that the shorter limit refuses uses up nothing of the longer. */
  private async isWithinLimits({ id }: User): Promise<boolean> {
    const now = this.clock.now();
    for (const { most, withinMs } of RESET_LIMITS) {
      const resetsAt = new Date(now.getTime() + withinMs);
      const { count } = await this.attempts.count(`reset:${withinMs}:${id}`, now, resetsAt);
      if (count > most) return false;
    }
    return true;
  }
}
