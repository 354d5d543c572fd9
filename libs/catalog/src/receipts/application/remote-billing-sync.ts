import { BillingPort, type WriteOptions } from '@adtill/billing';
import { indexBy, type AppError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import type { BatchItem } from '../../application/batch';
import { CampaignStore } from '../../application/campaigns/campaign.store';
import { BillingSync, type Subject, type SubjectKind } from '../../application/billing-sync';
import { MissedWrites } from './missed-writes';
import { isMissed, Receipts, type CommittedWrite } from './receipts';

/** For a billing that commits on its own, before catalog does. Each write leaves a receipt there. */
@Injectable()
export class RemoteBillingSync extends BillingSync {
  constructor(
    billing: BillingPort,
    advertisers: AdvertiserStore,
    campaigns: CampaignStore,
    private readonly receipts: Receipts,
    private readonly missed: MissedWrites,
  ) {
    super(billing, advertisers, campaigns);
  }

  override async reconcileAll<T extends Subject>(locked: T[]): Promise<T[]> {
    if (locked.length === 0) return locked;
    const subjectIds = locked.map(({ id }) => id);
    const open = indexBy(
      await this.receipts.listOpen({ subjectIds, after: null, limit: locked.length }),
      ({ subjectId }) => subjectId,
    );
    const reconciled: T[] = [];
    for (const row of locked) {
      const write = open.get(row.id);
      const present = write && isMissed(write, row) ? await this.catchUp(write) : row;
      if (present) reconciled.push(present as T);
    }
    return reconciled;
  }

  /** After its first write it cannot give up its connection, and the next advertiser may be locked. */
  override runBatch<Result>(items: readonly BatchItem<Result>[]): Promise<(Result | AppError)[]> {
    const advertiserIds = new Set(items.flatMap(({ advertiserId }) => advertiserId ?? []));
    if (advertiserIds.size > 1) this.receipts.requireFullWait();
    return super.runBatch(items);
  }

  protected override write<T>(
    kind: SubjectKind,
    id: Id,
    send: (options: WriteOptions) => Promise<T>,
    options: WriteOptions = {},
  ): Promise<T> {
    return this.receipts.sendWithReceipt(kind, id, send, options);
  }

  private async catchUp(write: CommittedWrite): Promise<Subject | null> {
    if (write.kind === 'advertiser') return this.missed.applyToAdvertiser(write);
    const campaign = await this.missed.applyToCampaign(write);
    // Billing's terms hold the external id, so it must hear if the campaign could not have it.
    if (campaign && campaign.settings.externalId !== write.after?.settings.externalId)
      await this.putCampaign(campaign);
    return campaign;
  }
}
