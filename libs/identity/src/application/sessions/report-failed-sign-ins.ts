import { Clock, Outbox, parseId } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { failureReport, REPORT_INTERVAL_MS, UNKNOWN_USER } from '../../domain/failed-sign-ins';
import { UserStore } from '../users/user.store';
import { FailedSignInStore } from './failed-sign-in.store';

/** Runs apart from the sign-in, whose time would otherwise show whether a user has the address. */
export class ReportFailedSignIns extends Command<void> {}

@CommandHandler(ReportFailedSignIns)
export class ReportFailedSignInsHandler implements ICommandHandler<ReportFailedSignIns> {
  constructor(
    private readonly failures: FailedSignInStore,
    private readonly users: UserStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute(): Promise<void> {
    const now = this.clock.now();
    const nextAt = new Date(now.getTime() + REPORT_INTERVAL_MS);
    for (const due of await this.failures.takeDue(now, nextAt)) {
      const user =
        due.subject === UNKNOWN_USER ? null : await this.users.find(parseId(due.subject));
      await this.outbox.record(failureReport(due, user));
    }
  }
}
