import { BillingPort } from '@adtill/billing';
import { Clock, ConflictError, Outbox, Transactor } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';
import { advertiserChange, campaignChange } from '../../domain/changes';
import { publish } from '../campaigns/campaign-view';
import type { AdvertiserDecision, CampaignDecision } from './decision';

type Subject = Advertiser | Campaign;

interface Store<T> {
  add(subject: T): Promise<void>;
  save(subject: T): Promise<void>;
  remove(id: Subject['id']): Promise<void>;
}

/** Does catalog's half of a write, in the name of whoever made it. `before` must be locked. */
@Injectable()
export class Adoption {
  constructor(
    private readonly billing: BillingPort,
    private readonly transactor: Transactor,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async ofAdvertiser(
    store: Store<Advertiser>,
    before: Advertiser | null,
    decision: AdvertiserDecision,
  ): Promise<Advertiser | null> {
    const after = await this.write(store, before, decision.after);
    await this.outbox.record({ ...advertiserChange(before, after), by: decision.by });
    return after;
  }

  async ofCampaign(
    store: Store<Campaign>,
    before: Campaign | null,
    decision: CampaignDecision,
  ): Promise<Campaign | null> {
    const after = await this.write(store, before, decision.after);
    const change = campaignChange(before, after);
    await this.outbox.record({ ...change, by: decision.by });
    if (after && after.settings.externalId !== decision.after?.settings.externalId)
      await publish(this.billing, after);
    return after;
  }

  private async write<T extends Subject>(
    store: Store<T>,
    before: T | null,
    decided: T | null,
  ): Promise<T | null> {
    if (!decided) {
      if (before) await store.remove(before.id);
      return null;
    }
    // The time of the write itself would hide it from whoever asks for `updated_since`.
    const after = { ...decided, updatedAt: this.clock.now() };
    const put = (subject: T): Promise<T> =>
      (before ? store.save(subject) : store.add(subject)).then(() => subject);
    try {
      return await this.transactor.nested(() => put(after));
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      // Another has taken the external id since, and was told that it has it.
      const externalId = before?.settings.externalId ?? null;
      return put({ ...after, settings: { ...after.settings, externalId } });
    }
  }
}
