import {
  atLeastZero,
  dayWithin,
  entryOf,
  indexBy,
  least,
  type Actor,
  type Day,
  type Id,
  type Money,
  type Mutable,
  type NewEvent,
} from '@adtill/kernel';
import type { Campaign } from '../../campaigns/domain/campaign';
import { withEvent } from '../../campaigns/domain/event-bucket';
import type { Account } from '../../ledger/domain/account';
import { conflictingField, type AdEvent } from './ad-event';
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
  readonly charges: readonly Charge[];
  readonly totals: readonly DailyTotal[];
  readonly alerts: readonly NewEvent[];
  /** Whether a campaign was billed that cannot afford another unit. */
  readonly hasStoppedCampaign: boolean;
}

/** The charges of one campaign, month and sender, which become one posting. */
interface PendingPosting {
  readonly first: Charge;
  readonly actor: Actor;
  readonly charges: Mutable<Charge>[];
  billed: Money;
  promo: Money;
  lastDay: Day;
}

/** Charges one advertiser's events in memory, one after another, while its account is locked. */
export class ChargeSession {
  private readonly campaigns: Map<Id, Campaign>;
  private readonly seen: Map<string, ExistingCharge>;
  private readonly charged = new Set<Campaign>();
  private readonly charges: Charge[] = [];
  private readonly pending = new Map<Campaign, Map<string, PendingPosting>>();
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
    this.campaigns = indexBy(campaigns, ({ id }) => id);
    this.seen = indexBy(earlier, ({ event }) => event.id);
    this.funds = account.available(now);
    this.promoLeft = account.promoBalance(now);
  }

  charge(event: AdEvent, { actor, refuse }: Sender): EventResult {
    const campaign = this.campaigns.get(event.campaignId);
    if (!campaign || campaign.deleted) return unknownCampaign(event);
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
    campaign.addSpend(outcome.day, outcome.billed, outcome.absorbed);
    this.charged.add(campaign);
    this.seen.set(event.id, charge);
    this.charges.push(charge);
    this.totals.add(charge);
    if (outcome.billed > 0n) this.addToPosting(campaign, charge, actor);
    return this.accepted('recorded', charge);
  }

  /** Counts spend that is not stored: what the earlier batches of a dry run would have billed. */
  assume({ campaignId, day, figures: { billed, absorbed } }: DailyTotal): void {
    this.funds = atLeastZero(this.funds - billed);
    this.campaigns.get(campaignId)?.addSpend(day, billed, absorbed);
  }

  close(): ChargeResult {
    for (const pending of this.pending.values())
      for (const posting of pending.values()) this.post(posting);
    return {
      account: this.account,
      campaigns: [...this.charged],
      charges: this.charges,
      totals: this.totals.list,
      alerts: this.alerts(),
      hasStoppedCampaign: [...this.pending.keys()].some((each) => !each.canAffordMore(this.funds)),
    };
  }

  /** Once for the batch, and only where something was billed. */
  private alerts(): NewEvent[] {
    if (this.pending.size === 0) return [];
    const budgets = [...this.pending.keys()].flatMap((campaign) =>
      campaign.alerts(this.account, this.now),
    );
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

  private addToPosting(campaign: Campaign, charge: Mutable<Charge>, actor: Actor): void {
    const { day, billed } = charge.outcome;
    const pending = entryOf(this.pending, campaign, () => new Map<string, PendingPosting>());
    const posting = entryOf(pending, charge.billingMonth + actor, () => ({
      first: charge,
      actor,
      charges: [],
      billed: 0n,
      promo: 0n,
      lastDay: day,
    }));
    posting.charges.push(charge);
    posting.billed += billed;
    posting.promo += charge.promo;
    if (day > posting.lastDay) posting.lastDay = day;
  }

  private post({ first, actor, charges, billed, promo, lastDay }: PendingPosting): void {
    const cash = billed - promo;
    if (promo > 0n) this.account.spendPromo(promo, this.now);
    const posting = this.account.post(
      {
        kind: 'charge',
        entries: { receivable: cash, revenue: -cash, promo_credit: promo, promo_offset: -promo },
        countsOn: dayWithin(first.billingMonth, lastDay),
        reference: first.event.id,
        campaignId: first.event.campaignId,
      },
      { actor, now: this.now },
    );
    for (const charge of charges) charge.postingNumber = posting.number;
  }
}
