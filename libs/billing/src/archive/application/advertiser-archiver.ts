import { required, UnavailableError, type Id, type Month } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';
import type { ArchiveRun } from '../domain/archive-file';
import { ArchiveStep, ReversalUnderWay } from './archive-step';
import { OldEventStore, type OldMonth } from './old-event.store';

export const STAY_REASONS = [
  'month_open',
  'not_invoiced',
  'returnable',
  'reversal_under_way',
  'busy',
] as const;
export type StayReason = (typeof STAY_REASONS)[number];

/** Events of the months asked for that are still in the database. */
export interface Stayed {
  readonly advertiserId: Id;
  readonly reason: StayReason;
  readonly eventCount: number;
}

/** How many events a run could take now, and which it would leave. */
export interface Archivable {
  readonly eventCount: number;
  readonly stayed: Stayed[];
}

interface ArchiveWork {
  readonly run: ArchiveRun;
  readonly eventsPerFile: number;
  readonly onArchived: (eventCount: number) => void;
}

/** Archives all that can be of one advertiser, oldest month first. */
@Injectable()
export class AdvertiserArchiver {
  constructor(
    private readonly accounts: AccountStore,
    private readonly events: OldEventStore,
    private readonly step: ArchiveStep,
  ) {}

  async archive(advertiserId: Id, work: ArchiveWork): Promise<Stayed[]> {
    const account = await this.accountOf(advertiserId);
    const obstacle = await this.archiveClosedMonths(account, work).catch(toObstacle);
    const { eventCount, stayed } = await this.countLeft(account, work.run.through);
    if (eventCount > 0) stayed.push({ advertiserId, reason: obstacle ?? 'busy', eventCount });
    return stayed;
  }

  async preview(advertiserId: Id, through: Month): Promise<Archivable> {
    return this.countLeft(await this.accountOf(advertiserId), through);
  }

  private async countLeft(account: Account, through: Month): Promise<Archivable> {
    const advertiserId = account.id;
    const left = await this.events.countLeft(advertiserId, through, account.state.closedThrough);
    const stayed: Stayed[] = [
      { advertiserId, reason: 'month_open', eventCount: left.inOpenMonths },
      { advertiserId, reason: 'not_invoiced', eventCount: left.late },
      { advertiserId, reason: 'returnable', eventCount: left.returnable },
    ];
    return {
      eventCount: left.archivable,
      stayed: stayed.filter(({ eventCount }) => eventCount > 0),
    };
  }

  private async archiveClosedMonths(account: Account, work: ArchiveWork): Promise<null> {
    const { closedThrough } = account.state;
    if (closedThrough === null) return null;
    const through = account.isClosed(work.run.through) ? work.run.through : closedThrough;
    const next = (after: Month | null): Promise<OldMonth | null> =>
      this.events.findMonth(account.id, { after, through }, closedThrough);
    for (let old = await next(null); old; old = await next(old.month))
      await this.archiveMonth(old, account.currency, work);
    const { archivedThrough } = (await this.accountOf(account.id)).state;
    if (archivedThrough !== null && archivedThrough < through)
      await this.includeEmptyMonths(account.id, through);
    return null;
  }

  private async archiveMonth(month: OldMonth, currency: string, work: ArchiveWork): Promise<void> {
    const { run, eventsPerFile, onArchived } = work;
    let old: OldMonth | null = month;
    while (old) {
      const { eventCount, rest } = await this.step.take({
        runId: run.id,
        old,
        currency,
        eventsPerFile,
      });
      onArchived(eventCount);
      old = rest;
    }
  }

  @Transactional({ idempotent: true })
  private async includeEmptyMonths(advertiserId: Id, through: Month): Promise<void> {
    const account = required((await this.accounts.lockAll([advertiserId]))[0], 'an account');
    account.archiveThrough(through);
    await this.accounts.save(account);
  }

  private async accountOf(advertiserId: Id): Promise<Account> {
    return required((await this.accounts.findAll([advertiserId]))[0], 'an account');
  }
}

/** What holds up one advertiser need not stop the run. */
function toObstacle(error: unknown): StayReason {
  if (error instanceof ReversalUnderWay) return 'reversal_under_way';
  if (error instanceof UnavailableError && error.code === 'contention') return 'busy';
  throw error;
}
