import { BillingPort } from '@adtill/billing';
import { ConflictError, Transactor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { publish } from '../campaigns/campaign-view';
import { CampaignStore } from '../campaigns/campaign.store';
import { Adoption } from './adoption';
import { isMissing, Receipts, type Decision } from './decision';

const PAGE_SIZE = 200;

export interface SweptPage {
  readonly next: Id | null;
  /** What could not be made good this time. Its receipt stays open. */
  readonly failures: readonly unknown[];
}

/** Settles the receipts of writes that catalog has, and makes good those that it lacks. */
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
    private readonly adoption: Adoption,
    private readonly billing: BillingPort,
    private readonly transactor: Transactor,
  ) {}

  async execute({ input }: SweepReceipts): Promise<SweptPage> {
    const open = await this.receipts.listOpen(input.after, PAGE_SIZE);
    const settled: Id[] = [];
    const failures: unknown[] = [];
    for (const [id, decision] of open) {
      // One that is made good now is settled by the next sweep, which finds it in order.
      if (!isMissing(decision, await this.find(decision))) settled.push(id);
      else
        await this.transactor
          .run(() => this.repair(decision))
          .catch((e: unknown) => failures.push(e));
    }
    if (settled.length > 0) await this.receipts.settle(settled);
    return { next: open.size < PAGE_SIZE ? null : ([...open.keys()].at(-1) ?? null), failures };
  }

  private async repair(decision: Decision): Promise<void> {
    const store = decision.kind === 'campaign' ? this.campaigns : this.advertisers;
    // The lock waits for a write in flight, and whoever takes it adopts what the row lacks.
    if (await this.find(decision)) await store.lock(decision.subjectId);
    // In this order, or a creation could commit between the two questions.
    else if (!(await this.receipts.isInFlight(decision.subjectId)) && !(await this.find(decision)))
      await this.withdraw(decision);
  }

  /** Nobody was given this creation's id, and its caller may have sent it again since. */
  private async withdraw(decision: Decision): Promise<void> {
    try {
      if (decision.kind === 'campaign') await this.billing.removeCampaign(decision.subjectId);
      else await this.billing.removeAdvertiser(decision.subjectId);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      await this.keep(decision);
    }
  }

  /** Money or events have reached it. A campaign is paused, so that no budget is spent twice. */
  private async keep(decision: Decision): Promise<void> {
    if (decision.kind === 'advertiser') {
      await this.adoption.ofAdvertiser(this.advertisers, null, decision);
      return;
    }
    const after: Campaign | null =
      decision.after?.status === 'active'
        ? { ...decision.after, status: 'paused' }
        : decision.after;
    const kept = await this.adoption.ofCampaign(this.campaigns, null, { ...decision, after });
    if (kept) await publish(this.billing, kept);
  }

  private async find({ kind, subjectId }: Decision): Promise<Advertiser | Campaign | null> {
    if (kind === 'campaign') return this.campaigns.find(subjectId);
    return (await this.advertisers.findAll([subjectId]))[0] ?? null;
  }
}
