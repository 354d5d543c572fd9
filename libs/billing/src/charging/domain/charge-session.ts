import {
  atLeastZero,
  indexBy,
  joined,
  least,
  type Actor,
  type Id,
  type Money,
  type NewEvent,
} from '@adtill/kernel';
import type { Campaign } from '../../campaigns/domain/campaign';
import { withEvent } from '../../campaigns/domain/event-bucket';
import type { Account } from '../../ledger/domain/account';
import { conflictingField, type AdEvent } from './ad-event';
import { CampaignCharges } from './campaign-charges';
import {
  rejected,
  unknownCampaign,
  type Accepted,
  type Charge,
  type EventResult,
  type ExistingCharge,
} from './charge';
import { judge, type AbsorbReason } from './outcome';
import { DailyTotals, type DailyTotal } from './totals';

export interface Sender {
  readonly actor: Actor;
  /** An outcome is final, so a sender that can mend a cause may have such events rejected instead. */
  readonly refuse: readonly AbsorbReason[];
}

/** All that a batch changed for one advertiser. */
export interface ChargeResult {
  readonly account: Account;
  readonly campaigns: readonly Campaign[];
  /** Campaign by campaign, which is how they are best stored. */
  readonly charges: readonly Charge[];
  readonly totals: readonly DailyTotal[];
  readonly alerts: readonly NewEvent[];
  /** Whether a campaign was billed that cannot afford another unit. */
  readonly hasStoppedCampaign: boolean;
}

/** Charges one advertiser's events in memory, one after another, while its account is locked. */
export class ChargeSession {
  private readonly campaigns: Map<Id, CampaignCharges>;
  private readonly seen: Map<string, ExistingCharge>;
  /** In the order of their first charges. */
  private readonly charged: CampaignCharges[] = [];
  private readonly totals = new DailyTotals({ byItem: true });
  // Billing an amount lowers `available` by exactly that, so it is worked out only once.
  private funds: Money;
  private promoLeft: Money;

  /** `earlier` and `archivedIds` must hold every charge whose id one of the events uses. */
  constructor(
    private readonly account: Account,
    campaigns: readonly Campaign[],
    earlier: readonly ExistingCharge[],
    private readonly archivedIds: ReadonlySet<string>,
    private readonly now: Date,
  ) {
    this.campaigns = indexBy(
      campaigns.map((campaign) => new CampaignCharges(campaign)),
      ({ campaign }) => campaign.id,
    );
    this.seen = indexBy(earlier, ({ event }) => event.id);
    this.funds = account.available(now);
    this.promoLeft = account.promoBalance(now);
  }

  charge(event: AdEvent, { actor, refuse }: Sender): EventResult {
    const ofCampaign = this.campaigns.get(event.campaignId);
    if (!ofCampaign || ofCampaign.campaign.deleted) return unknownCampaign(event);
    const { campaign } = ofCampaign;
    const first = this.seen.get(event.id);
    if (first) return this.repeat(first, event);
    if (this.archivedIds.has(event.id))
      return rejected(
        event.id,
        'too_old',
        'an event with this id was recorded, and has been archived',
      );

    const outcome = judge(event, campaign, this.account.calendar, this.funds);
    const { archivedThrough, booksStartOn } = this.account.state;
    if (this.account.isArchived(outcome.day))
      return rejected(
        event.id,
        'too_old',
        `it occurred on ${outcome.day}, and events through ${archivedThrough} have been archived`,
      );
    if (booksStartOn !== null && outcome.day < booksStartOn)
      return rejected(
        event.id,
        'before_start',
        `it occurred before ${booksStartOn}, when the books start`,
      );
    if (outcome.reason && refuse.includes(outcome.reason)) {
      return rejected(event.id, outcome.reason, `it would be absorbed as ${outcome.reason}`);
    }
    campaign.bucket = withEvent(campaign.bucket, this.now);
    const charge = {
      advertiserId: this.account.id,
      event,
      outcome,
      promo: least(outcome.billed, this.promoLeft),
      billingMonth: this.account.billingMonthOf(outcome.day),
      recordedAt: campaign.bucket.lastRecordedAt,
      bucketStart: campaign.bucket.start,
      postingNumber: null,
    };
    this.funds -= outcome.billed;
    this.promoLeft -= charge.promo;
    if (ofCampaign.charges.length === 0) this.charged.push(ofCampaign);
    ofCampaign.add(charge, actor);
    this.seen.set(event.id, charge);
    this.totals.add(charge);
    return this.accepted('recorded', charge);
  }

  /** Counts spend that is not stored: what the earlier batches of a dry run would have billed. */
  assume({ campaignId, day, figures: { billed, absorbed } }: DailyTotal): void {
    this.funds = atLeastZero(this.funds - billed);
    this.campaigns.get(campaignId)?.campaign.addSpend(day, billed, absorbed);
  }

  close(): ChargeResult {
    for (const each of this.charged) each.postTo(this.account, this.now);
    const billed = this.charged
      .filter(({ hasBilled }) => hasBilled)
      .map(({ campaign }) => campaign);
    return {
      account: this.account,
      campaigns: this.charged.map(({ campaign }) => campaign),
      charges: joined(this.charged.map(({ charges }) => charges)),
      totals: this.totals.list,
      alerts: this.alertsOf(billed),
      hasStoppedCampaign: billed.some((campaign) => !campaign.canAffordMore(this.funds)),
    };
  }

  /** Once for the batch, and only where something was billed. */
  private alertsOf(billed: readonly Campaign[]): NewEvent[] {
    if (billed.length === 0) return [];
    const budgets = billed.flatMap((campaign) => campaign.alerts(this.account, this.now));
    return [...budgets, ...this.account.reviewFunds(this.now)];
  }

  private repeat(first: ExistingCharge, event: AdEvent): EventResult {
    const field = conflictingField(first.event, event);
    return field === null
      ? this.accepted('duplicate', first)
      : rejected(event.id, 'id_conflict', `this id was already used with another ${field}`);
  }

  private accepted(status: Accepted['status'], { event, outcome }: ExistingCharge): Accepted {
    const { billed, absorbed, reason } = outcome;
    return { status, id: event.id, currency: this.account.currency, billed, absorbed, reason };
  }
}
