import { Clock, ConflictError, Outbox, Transactor, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import type { Subject } from '../../application/billing-sync';
import { CampaignStore } from '../../application/campaigns/campaign.store';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';
import { advertiserChange, campaignChange } from '../../domain/event-builders';
import type { WriteTo } from './receipts';

interface Store<T> {
  add(subject: T): Promise<void>;
  save(subject: T): Promise<void>;
  remove(id: Id): Promise<void>;
}

/** Does catalog's half of a write, in the name of whoever made it. The caller holds the row's lock. */
@Injectable()
export class MissedWrites {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly campaigns: CampaignStore,
    private readonly transactor: Transactor,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async applyToAdvertiser(write: WriteTo<Advertiser>): Promise<Advertiser | null> {
    const [before = null] = await this.advertisers.findAll([write.subjectId]);
    const after = await this.save(this.advertisers, before, write.after);
    await this.outbox.record({ ...advertiserChange(before, after), by: write.by });
    return after;
  }

  async applyToCampaign(write: WriteTo<Campaign>): Promise<Campaign | null> {
    const before = await this.campaigns.find(write.subjectId);
    const after = await this.save(this.campaigns, before, write.after);
    await this.outbox.record({ ...campaignChange(before, after), by: write.by });
    return after;
  }

  private async save<T extends Subject>(
    store: Store<T>,
    before: T | null,
    written: T | null,
  ): Promise<T | null> {
    if (!written) {
      if (before) await store.remove(before.id);
      return null;
    }
    // The time of the write itself would hide it from whoever asks for `updated_since`.
    const after = { ...written, updatedAt: this.clock.now() };
    const put = (subject: T): Promise<T> =>
      (before ? store.save(subject) : store.add(subject)).then(() => subject);
    try {
      return await this.transactor.nested(() => put(after));
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      // Another row has taken the external id since, and its caller was told so.
      const externalId = before?.settings.externalId ?? null;
      return put({ ...after, settings: { ...after.settings, externalId } });
    }
  }
}
