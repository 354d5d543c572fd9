import {
  BillingPort,
  type AdvertiserFacts,
  type BillingDetails,
  type WriteOptions,
} from '@adtill/billing';
import { NotFoundError, required, type AppError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Advertiser } from '../domain/advertiser';
import type { Campaign } from '../domain/campaign';
import { termsOf, type CampaignView } from './campaigns/campaign-view';
import { AdvertiserStore } from './advertisers/advertiser.store';
import { runBatch, type BatchItem } from './batch';
import { CampaignStore } from './campaigns/campaign.store';

/** What a write to billing is about. */
export type Subject = Advertiser | Campaign;
export type SubjectKind = 'advertiser' | 'campaign';

/**
 * Keeps catalog and billing in agreement. A use case locks its record here, changes
 * it, and writes to billing last. This class is for one process, where both share a transaction;
 * `ReceiptsModule` replaces it when billing is another service.
 */
@Injectable()
export class BillingSync {
  constructor(
    private readonly billing: BillingPort,
    private readonly advertisers: AdvertiserStore,
    private readonly campaigns: CampaignStore,
  ) {}

  /** Locks it, and applies `reconcileAll`. Throws `NotFoundError`. */
  lockAdvertiser(id: Id): Promise<Advertiser> {
    return this.lock('advertiser', this.advertisers, id);
  }

  /** Locks it, and applies `reconcileAll`. Throws `NotFoundError`. */
  lockCampaign(id: Id): Promise<Campaign> {
    return this.lock('campaign', this.campaigns, id);
  }

  /**
   * Gives the rows as billing last committed them, without those that were deleted there.
   * In one process they cannot differ.
   */
  reconcileAll<T extends Subject>(locked: T[]): Promise<T[]> {
    return Promise.resolve(locked);
  }

  /** For items that each write to billing. */
  runBatch<Result>(items: readonly BatchItem<Result>[]): Promise<(Result | AppError)[]> {
    return runBatch(items);
  }

  /** Says whether `details` changed its account. */
  async putAdvertiser(advertiser: Advertiser, details?: BillingDetails): Promise<boolean> {
    const changed = await this.write('advertiser', advertiser.id, (options) =>
      this.billing.putAdvertisers([{ ...factsOf(advertiser), details }], options),
    );
    return changed.length > 0;
  }

  removeAdvertiser(id: Id): Promise<void> {
    return this.write('advertiser', id, (options) => this.billing.removeAdvertiser(id, options));
  }

  async putCampaign(campaign: Campaign, given?: WriteOptions): Promise<CampaignView> {
    const [standing] = await this.write(
      'campaign',
      campaign.id,
      (options) => this.billing.putTerms([termsOf(campaign)], options),
      given,
    );
    return { campaign, standing: required(standing, 'billing’s answer') };
  }

  removeCampaign(id: Id): Promise<void> {
    return this.write('campaign', id, (options) => this.billing.removeCampaign(id, options));
  }

  protected write<T>(
    _kind: SubjectKind,
    _id: Id,
    send: (options: WriteOptions) => Promise<T>,
    options: WriteOptions = {},
  ): Promise<T> {
    return send(options);
  }

  private async lock<T extends Subject>(
    kind: SubjectKind,
    store: { lockAll(ids: readonly Id[]): Promise<T[]> },
    id: Id,
  ): Promise<T> {
    const [subject] = await this.reconcileAll(await store.lockAll([id]));
    if (!subject) throw new NotFoundError(kind);
    return subject;
  }
}

function factsOf({ id, currency, timeZone, settings, suspension }: Advertiser): AdvertiserFacts {
  return {
    id,
    currency,
    timeZone,
    name: settings.name,
    country: settings.country,
    suspension: suspension && { reason: suspension.reason, since: suspension.since.toISOString() },
  };
}
