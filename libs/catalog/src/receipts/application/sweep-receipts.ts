import { ConflictError, Transactor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import { BillingSync, type Subject } from '../../application/billing-sync';
import { CampaignStore } from '../../application/campaigns/campaign.store';
import type { Campaign } from '../../domain/campaign';
import { MissedWrites } from './missed-writes';
import { isMissed, Receipts, type CommittedWrite } from './receipts';

const PAGE_SIZE = 200;

export interface SweptPage {
  readonly next: Id | null;
  /** What could not be repaired this time. Its receipt stays open. */
  readonly failures: readonly unknown[];
}

/** Settles the receipts of writes that catalog has, and repairs those that it missed. */
export class SweepReceipts extends Command<SweptPage> {
  constructor(readonly input: { readonly after: Id | null }) {
    super();
  }
}

@CommandHandler(SweepReceipts)
export class SweepReceiptsHandler implements ICommandHandler<SweepReceipts> {
  constructor(
    private readonly receipts: Receipts,
    private readonly advertisers: AdvertiserStore,
    private readonly campaigns: CampaignStore,
    private readonly missed: MissedWrites,
    private readonly billing: BillingSync,
    private readonly transactor: Transactor,
  ) {}

  async execute({ input: { after } }: SweepReceipts): Promise<SweptPage> {
    const open = await this.receipts.listOpen({ subjectIds: null, after, limit: PAGE_SIZE });
    const settled: Id[] = [];
    const failures: unknown[] = [];
    for (const write of open) {
      // A write that is repaired now is settled by the next sweep.
      if (!isMissed(write, await this.find(write))) settled.push(write.receiptId);
      else
        await this.transactor.run(() => this.repair(write)).catch((e: unknown) => failures.push(e));
    }
    if (settled.length > 0) await this.receipts.settle(settled);
    return { next: open[PAGE_SIZE - 1]?.receiptId ?? null, failures };
  }

  private async repair(write: CommittedWrite): Promise<void> {
    const store = write.kind === 'campaign' ? this.campaigns : this.advertisers;
    // The lock waits for a write that is still in flight.
    if (await this.find(write))
      await this.billing.reconcileAll<Subject>(await store.lockAll([write.subjectId]));
    // `isInFlight` is asked first, or a creation could commit between the two questions.
    else if (!(await this.receipts.isInFlight(write.subjectId)) && !(await this.find(write)))
      await this.withdrawCreation(write);
  }

  /** Nobody was given this creation's id, and its caller may have sent it again since. */
  private async withdrawCreation(write: CommittedWrite): Promise<void> {
    try {
      if (write.kind === 'campaign') await this.billing.removeCampaign(write.subjectId);
      else await this.billing.removeAdvertiser(write.subjectId);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      await this.keepCreation(write);
    }
  }

  /** Money or events have reached it. A campaign is paused, so that no budget is spent twice. */
  private async keepCreation(write: CommittedWrite): Promise<void> {
    if (write.kind === 'advertiser') {
      await this.missed.applyToAdvertiser(write);
      return;
    }
    const after: Campaign | null =
      write.after?.status === 'active' ? { ...write.after, status: 'paused' } : write.after;
    const kept = await this.missed.applyToCampaign({ ...write, after });
    if (kept) await this.billing.putCampaign(kept);
  }

  private async find({ kind, subjectId }: CommittedWrite): Promise<Subject | null> {
    if (kind === 'campaign') return this.campaigns.find(subjectId);
    return (await this.advertisers.findAll([subjectId]))[0] ?? null;
  }
}
