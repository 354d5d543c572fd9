import { Clock, entryOf, PAID_KIND, unitCost, type Id, type Money } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AttributionWindow } from '../../domain/attribution-window';
import type { Campaign } from '../../domain/campaign';
import type { LinkEvent } from '../../domain/tracking-link';
import { CampaignHolds, Holds } from '../domain/holds';
import { AllowanceCache } from './allowance-cache';

/** Another process may drain a spooled event, and this one then never hears that it was billed. */
const OPENED_HOLD_MS = 120_000;

interface OpenedLink {
  readonly holds: CampaignHolds;
  readonly cost: Money;
  readonly openedAtMs: number;
  isBilled: boolean;
}

/** This instance's holds. They are never stored, and change nothing that is billed. */
@Injectable()
export class HoldKeeper {
  private readonly campaigns = new Map<Id, CampaignHolds>();
  private readonly advertisers = new Map<Id, Holds>();
  private readonly links = new Map<string, OpenedLink>();

  constructor(
    private readonly allowances: AllowanceCache,
    private readonly window: AttributionWindow,
    private readonly clock: Clock,
  ) {}

  of(campaign: Campaign): CampaignHolds {
    return entryOf(this.campaigns, campaign.id, () => {
      const ofAdvertiser = entryOf(this.advertisers, campaign.advertiserId, () => new Holds());
      return new CampaignHolds(campaign, ofAdvertiser, this.window);
    });
  }

  /** A link that is opened again holds nothing more. */
  opened({ id, campaignId, kind, price, occurredAt }: LinkEvent): void {
    const campaign = this.campaignOf(campaignId);
    if (!campaign || kind !== PAID_KIND[campaign.pricingModel] || this.links.has(id)) return;
    const holds = this.of(campaign);
    const cost = unitCost(campaign.pricingModel, price);
    holds.addOpened(cost);
    this.links.set(id, { holds, cost, openedAtMs: occurredAt.getTime(), isBilled: false });
  }

  /** Billing has answered. A charge stays held until the allowance shows it. */
  settled({ id, campaignId, kind, price }: LinkEvent, isRecorded: boolean): void {
    const link = this.links.get(id);
    if (link && isRecorded) link.isBilled = true;
    else if (link && !link.isBilled) this.release(id, link);
    const campaign = this.campaignOf(campaignId);
    if (isRecorded && kind === 'click' && campaign?.pricingModel === 'cpa')
      this.of(campaign).addCpaClick(campaign, price, this.clock.now().getTime());
  }

  /** Brings the allowances up to date, and gives back what they now include. */
  async catchUp(stopping?: AbortSignal): Promise<void> {
    const nowMs = this.clock.now().getTime();
    for (const [id, link] of this.links) {
      if (nowMs - link.openedAtMs > OPENED_HOLD_MS) this.release(id, link);
    }
    const billed = [...this.links].filter(([, link]) => link.isBilled);
    await this.allowances.catchUp(stopping);
    for (const [id, link] of billed) this.release(id, link);
  }

  forgetIdle(): void {
    const nowMs = this.clock.now().getTime();
    for (const [id, holds] of this.campaigns) if (holds.isIdle(nowMs)) this.campaigns.delete(id);
  }

  /** Undefined where no auctions are held, because nothing would give a hold back there. */
  private campaignOf(id: Id): Campaign | undefined {
    const { completeAt, at } = this.allowances;
    return completeAt ? this.allowances.find(id)?.verdictAt(at).campaign : undefined;
  }

  private release(id: string, { holds, cost }: OpenedLink): void {
    if (this.links.delete(id)) holds.addOpened(-cost);
  }
}
