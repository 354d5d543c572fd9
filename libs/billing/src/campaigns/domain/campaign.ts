import {
  atLeastZero,
  ConflictError,
  formatMoney,
  least,
  required,
  sameFields,
  shortfall,
  toValues,
  unitCost,
  withinFunds,
  type Allowance,
  type Day,
  type DeliveryReason,
  type DeliveryState,
  type Id,
  type Money,
  type NewEvent,
  type PricingModel,
  type ScheduleReason,
} from '@adtill/kernel';
import { BudgetLow, BudgetSpent } from '../../billing.events';
import type { Budgets } from './budgets';
import type { CampaignOwner } from './campaign-owner';
import type { EventBucket } from './event-bucket';
import { nextEarliestStart, nextGraceRevision } from './grace';
import { isSuspended, TermsHistory, type Revision, type Terms } from './terms';
import { budgetLevel, levelsCrossed, thresholdAlert, type Level } from './threshold-alerts';

export interface CampaignState {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly pricingModel: PricingModel;
  readonly history: TermsHistory;
  readonly spendTotal: Money;
  readonly absorbedTotal: Money;
  /** What was billed on each day that the work at hand needs. */
  readonly spendByDay: ReadonlyMap<Day, Money>;
  /** Null until an event is recorded. */
  readonly bucket: EventBucket | null;
  readonly deleted: boolean;
  /** Not stored yet, so no alert has been raised about its budgets. */
  readonly isNew?: boolean;
}

/** A campaign as billing knows it: its terms, and what it has spent under them. */
export class Campaign {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly pricingModel: PricingModel;
  readonly deleted: boolean;
  history: TermsHistory;
  spendTotal: Money;
  absorbedTotal: Money;
  bucket: EventBucket | null;
  private readonly spendByDay: Map<Day, Money>;

  constructor(private readonly loaded: CampaignState) {
    this.id = loaded.id;
    this.advertiserId = loaded.advertiserId;
    this.pricingModel = loaded.pricingModel;
    this.deleted = loaded.deleted;
    this.history = loaded.history;
    this.spendTotal = loaded.spendTotal;
    this.absorbedTotal = loaded.absorbedTotal;
    this.bucket = loaded.bucket;
    this.spendByDay = new Map(loaded.spendByDay);
  }

  static start(
    identity: Pick<CampaignState, 'id' | 'pricingModel'>,
    terms: Terms,
    account: CampaignOwner,
    now: Date,
  ): Campaign {
    return new Campaign({
      ...identity,
      advertiserId: account.id,
      history: new TermsHistory({
        number: 1,
        effectiveAt: now,
        terms,
        advertiserSuspendedAt: account.suspendedAt,
        graceRevision: null,
        earliestStart: null,
      }),
      spendTotal: 0n,
      absorbedTotal: 0n,
      spendByDay: new Map([[account.today(now), 0n]]),
      bucket: null,
      deleted: false,
      isNew: true,
    });
  }

  get terms(): Terms {
    return this.history.present.terms;
  }

  /** At the present rate. */
  get unitCost(): Money {
    return unitCost(this.pricingModel, this.terms.rate);
  }

  /** Makes a new revision if the terms differ, and returns whether they did. */
  revise(terms: Terms, account: CampaignOwner, now: Date, byAdvertiser = false): boolean {
    const { currency, suspendedAt } = account;
    if (sameFields(terms, this.terms)) return false;
    // Ads served before a cut may have taken spend above it, which must not block other changes.
    const { budgetTotal } = terms;
    if (
      budgetTotal !== this.terms.budgetTotal &&
      budgetTotal !== null &&
      budgetTotal < this.spendTotal
    ) {
      const spent = `${formatMoney(this.spendTotal, currency)} ${currency}`;
      throw new ConflictError(
        'budget_below_spend',
        `budget_total cannot be less than the ${spent} already spent`,
      );
    }
    const { number, effectiveAt } = this.history.present;
    const isRunning = (revision: Revision): boolean =>
      this.offScheduleBy(revision, now, account.today(now)) === null;
    // Instances' clocks differ, but a revision never comes before the one that it replaces.
    this.history = new TermsHistory({
      number: number + 1,
      effectiveAt: now > effectiveAt ? now : effectiveAt,
      terms,
      advertiserSuspendedAt: suspendedAt,
      graceRevision: byAdvertiser ? nextGraceRevision(this.history, isRunning, now) : null,
      earliestStart: nextEarliestStart(this.history.present, terms, byAdvertiser),
    });
    return true;
  }

  spendOn(day: Day): Money {
    return required(this.spendByDay.get(day), 'the day’s spend to be loaded');
  }

  /** How much is left of each budget, by the same marks that raise the alerts. */
  budgetLevelsOn(day: Day): { total: Level; daily: Level } {
    return {
      total: budgetLevel(this.terms.budgetTotal, this.spendTotal, this.unitCost),
      daily: budgetLevel(this.terms.budgetDaily, this.spendOn(day), this.unitCost),
    };
  }

  addSpend(day: Day, billed: Money, absorbed: Money): void {
    this.spendTotal += billed;
    this.absorbedTotal += absorbed;
    const spent = this.spendByDay.get(day);
    if (spent !== undefined) this.spendByDay.set(day, spent + billed);
  }

  /** An alert for each level that the total budget, or today's, has fallen to since it was loaded. */
  alerts({ calendar, currency }: CampaignOwner, now: Date): NewEvent[] {
    const { history, spendTotal, spendByDay, isNew } = this.loaded;
    const was = history.present.terms;
    const levelBefore = (budget: Money | null, spend: Money): Level =>
      isNew ? 'ample' : budgetLevel(budget, spend, unitCost(this.pricingModel, was.rate));
    const { name, budgetTotal, budgetDaily, externalId } = this.terms;
    const check = (from: Level, day: Day | null, budget: Money | null, spend: Money): NewEvent[] =>
      levelsCrossed(from, budgetLevel(budget, spend, this.unitCost)).map((level) =>
        thresholdAlert(level === 'low' ? BudgetLow : BudgetSpent, {
          subjectId: this.id,
          subjectName: name,
          advertiserId: this.advertiserId,
          after: toValues(
            {
              name,
              externalId,
              period: day ? ('daily' as const) : ('total' as const),
              day,
              budget,
              spend,
              currency,
            },
            currency,
          ),
        }),
      );
    const total = check(
      levelBefore(was.budgetTotal, spendTotal),
      null,
      budgetTotal,
      this.spendTotal,
    );
    const today = calendar.dayOf(now);
    const spentToday = spendByDay.get(today);
    if (spentToday === undefined || budgetDaily === null) return total;
    // A daily budget below one unit's cost is spent from midnight on. Nothing runs at midnight, so
    // the day's first charge or edit raises that alert.
    const isFirstChange =
      spentToday === 0n &&
      calendar.dayOf(history.present.effectiveAt) < today &&
      (this.spendOn(today) > 0n || this.history !== history);
    const from = isFirstChange ? 'ample' : levelBefore(was.budgetDaily, spentToday);
    return [...total, ...check(from, today, budgetDaily, this.spendOn(today))];
  }

  /** Why the campaign was not running under `revision` at a moment of `day`; null if it was. */
  offScheduleBy(revision: Revision, at: Date, day: Day): ScheduleReason | null {
    const { status, endsOn } = revision.terms;
    if (status !== 'archived' && isSuspended(revision, at)) return 'suspended';
    if (status !== 'active') return status;
    if (day < this.history.startOf(revision)) return 'not_started';
    return endsOn !== null && day > endsOn ? 'ended' : null;
  }

  /** The tightest of total budget, daily budget and funds. If two are equal, the first in that order. */
  allowanceOn(day: Day, budgets: Budgets, funds: Money): Allowance {
    return withinFunds(this.budgetLeftOn(day, budgets), funds);
  }

  /** By the tighter of the two budgets; null if it has neither. */
  budgetLeftOn(day: Day, { budgetTotal, budgetDaily }: Budgets): Allowance | null {
    const daily: Allowance | null =
      budgetDaily === null
        ? null
        : { amount: atLeastZero(budgetDaily - this.spendOn(day)), reason: 'budget_daily_exceeded' };
    if (budgetTotal === null) return daily;
    const amount = atLeastZero(budgetTotal - this.spendTotal);
    return daily && daily.amount < amount ? daily : { amount, reason: 'budget_total_exceeded' };
  }

  /** Whether the total budget and `funds` cover one more unit at the rate. */
  canAffordMore(funds: Money): boolean {
    const { budgetTotal } = this.terms;
    return (
      least(funds, budgetTotal === null ? funds : budgetTotal - this.spendTotal) >= this.unitCost
    );
  }

  /** Worked out each time and never stored, so a top-up or a new day resumes delivery at once. */
  stoppedBy(account: CampaignOwner, now: Date): DeliveryReason | null {
    const today = account.today(now);
    return (
      this.offScheduleBy(this.history.present, now, today) ??
      shortfall(this.allowanceOn(today, this.terms, account.available(now)), this.unitCost)
    );
  }

  isIn(state: DeliveryState, account: CampaignOwner, now: Date): boolean {
    if (state !== 'budget_low') return (this.stoppedBy(account, now) ?? 'running') === state;
    const today = account.today(now);
    return (
      this.offScheduleBy(this.history.present, now, today) === null &&
      this.budgetLevelsOn(today).total === 'low'
    );
  }
}
