import type { Id } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { Adoption } from '../../application/receipts/adoption';
import { isMissing } from '../../application/receipts/decision';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';
import { PgAdvertiserStore } from '../pg-advertiser.store';
import { PgCampaignStore } from '../pg-campaign.store';
import { BillingReceipts } from './billing-receipts';

// Every write starts by locking its row. These stores then bring the row up to what billing has
// committed, so that no use case builds on older terms.

@Injectable()
export class AdoptingAdvertiserStore extends PgAdvertiserStore {
  constructor(
    db: Database,
    private readonly receipts: BillingReceipts,
    private readonly adoption: Adoption,
  ) {
    super(db);
  }

  override async lock(id: Id): Promise<Advertiser | null> {
    const locked = await super.lock(id);
    return locked && ((await this.catchUp([locked]))[0] ?? null);
  }

  override async lockByExternalId(externalIds: readonly string[]): Promise<Advertiser[]> {
    return this.catchUp(await super.lockByExternalId(externalIds));
  }

  private async catchUp(locked: readonly Advertiser[]): Promise<Advertiser[]> {
    const decisions = await this.receipts.openFor(locked);
    const present = [];
    for (const each of locked) {
      const decision = decisions.get(each.id);
      const lacksIt = decision?.kind === 'advertiser' && isMissing(decision, each);
      present.push(lacksIt ? await this.adoption.ofAdvertiser(this, each, decision) : each);
    }
    return present.filter((each) => each !== null);
  }
}

@Injectable()
export class AdoptingCampaignStore extends PgCampaignStore {
  constructor(
    db: Database,
    private readonly receipts: BillingReceipts,
    private readonly adoption: Adoption,
  ) {
    super(db);
  }

  override async lock(id: Id): Promise<Campaign | null> {
    const locked = await super.lock(id);
    return locked && ((await this.catchUp([locked]))[0] ?? null);
  }

  override async lockByExternalId(externalIds: readonly string[]): Promise<Campaign[]> {
    return this.catchUp(await super.lockByExternalId(externalIds));
  }

  private async catchUp(locked: readonly Campaign[]): Promise<Campaign[]> {
    const decisions = await this.receipts.openFor(locked);
    const present = [];
    for (const each of locked) {
      const decision = decisions.get(each.id);
      const lacksIt = decision?.kind === 'campaign' && isMissing(decision, each);
      present.push(lacksIt ? await this.adoption.ofCampaign(this, each, decision) : each);
    }
    return present.filter((each) => each !== null);
  }
}
