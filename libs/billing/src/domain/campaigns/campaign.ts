import {
  atLeastZero,
  ConflictError,
  formatMoney,
  required,
  sameFields,
  toValues,
  type Change,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from '../accounts/account';
import { budgetLevel, crossing, levelsCrossed, type Level } from '../crossings';
import { isSuspended, TermsHistory, type PricingModel, type Revision, type Terms } from './terms';

export type ScheduleReason = 'archived' | 'suspended' | 'paused' | 'not_started' | 'ended';
export type LimitReason = 'budget_total_exceeded' | 'budget_daily_exceeded' | 'out_of_funds';
export type DeliveryReason = ScheduleReason | LimitReason;

/** The most that can still be billed, and which limit says so. */
export interface Allowance {
  readonly amount: Money;
  readonly reason: LimitReason;
}

export interface CampaignState {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly pricingModel: PricingModel;
  readonly history: TermsHistory;
  readonly spendTotal: Money;
  readonly absorbedTotal: Money;
  /** What was billed on each day that the work at hand needs. */
  readonly spendByDay: ReadonlyMap<Day, Money>;
  readonly deleted: boolean;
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
  private readonly spendByDay: Map<Day, Money>;

  constructor(private readonly loaded: CampaignState) {
    this.id = loaded.id;
    this.advertiserId = loaded.advertiserId;
    this.pricingModel = loaded.pricingModel;
    this.deleted = loaded.deleted;
    this.history = loaded.history;
    this.spendTotal = loaded.spendTotal;
    this.absorbedTotal = loaded.absorbedTotal;
    this.spendByDay = new Map(loaded.spendByDay);
  }

  static start(
    identity: Pick<CampaignState, 'id' | 'pricingModel'>,
    terms: Terms,
    account: Account,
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
      }),
      spendTotal: 0n,
      absorbedTotal: 0n,
      spendByDay: new Map([[account.today(now), 0n]]),
      deleted: false,
    });
  }

  get terms(): Terms {
    return this.history.present.terms;
  }

  /** Says whether the terms differed, and so made a new revision. */
  revise(terms: Terms, { currency, suspendedAt }: Account, now: Date): boolean {
    if (sameFields(terms, this.terms)) return false;
    if (terms.budgetTotal !== null && terms.budgetTotal < this.spendTotal) {
      const spent = `${formatMoney(this.spendTotal, currency)} ${currency}`;
      throw new ConflictError(
        'budget_below_spend',
        `budget_total cannot be less than the ${spent} already spent`,
      );
    }
    const { number, effectiveAt } = this.history.present;
    // Instances' clocks differ, but a revision never comes before the one that it replaces.
    this.history = new TermsHistory({
      number: number + 1,
      effectiveAt: now > effectiveAt ? now : effectiveAt,
      terms,
      advertiserSuspendedAt: suspendedAt,
    });
    return true;
  }

  spendOn(day: Day): Money {
    return required(this.spendByDay.get(day), 'the day’s spend to be loaded');
  }

  addSpend(day: Day, billed: Money, absorbed: Money): void {
    this.spendTotal += billed;
    this.absorbedTotal += absorbed;
    const spent = this.spendByDay.get(day);
    if (spent !== undefined) this.spendByDay.set(day, spent + billed);
  }

  /** What spend or new terms have crossed since it was loaded. Of daily budgets, only today's. */
  crossings(today: Day, currency: string): Change[] {
    const { history, spendTotal, spendByDay } = this.loaded;
    const was = history.present.terms;
    const { name, budgetTotal, budgetDaily, externalId } = this.terms;
    const check = (from: Level, day: Day | null, budget: Money | null, spend: Money): Change[] =>
      levelsCrossed(from, budgetLevel(budget, spend)).map((level) =>
        crossing({
          action: `campaign.budget_${level}`,
          subjectId: this.id,
          subjectName: name,
          advertiserId: this.advertiserId,
          after: toValues(
            { name, externalId, period: day ? 'daily' : 'total', day, budget, spend, currency },
            currency,
          ),
        }),
      );
    const total = check(
      budgetLevel(was.budgetTotal, spendTotal),
      null,
      budgetTotal,
      this.spendTotal,
    );
    const spentToday = spendByDay.get(today);
    if (spentToday === undefined || budgetDaily === null) return total;
    return [
      ...total,
      ...check(budgetLevel(was.budgetDaily, spentToday), today, budgetDaily, this.spendOn(today)),
    ];
  }

  /** Why the campaign was not running under `revision` at a moment of `day`; null if it was. */
  offScheduleBy(revision: Revision, at: Date, day: Day): ScheduleReason | null {
    const { status, endsOn } = revision.terms;
    if (status !== 'archived' && isSuspended(revision, at)) return 'suspended';
    if (status !== 'active') return status;
    if (day < this.history.startOf(revision)) return 'not_started';
    return endsOn !== null && day > endsOn ? 'ended' : null;
  }

  /** The tightest of the three limits. Of equal ones, total comes before daily before funds. */
  allowanceOn(day: Day, budgetDaily: Money | null, funds: Money): Allowance {
    const { budgetTotal } = this.terms;
    let tightest: Allowance = { amount: funds, reason: 'out_of_funds' };
    if (budgetDaily !== null) {
      const amount = atLeastZero(budgetDaily - this.spendOn(day));
      if (amount <= tightest.amount) tightest = { amount, reason: 'budget_daily_exceeded' };
    }
    if (budgetTotal !== null) {
      const amount = atLeastZero(budgetTotal - this.spendTotal);
      if (amount <= tightest.amount) tightest = { amount, reason: 'budget_total_exceeded' };
    }
    return tightest;
  }

  /** Worked out each time and never stored, so a top-up or a new day resumes delivery at once. */
  stoppedBy(account: Account, now: Date): DeliveryReason | null {
    const today = account.today(now);
    const { amount, reason } = this.allowanceOn(
      today,
      this.terms.budgetDaily,
      account.available(now),
    );
    return this.offScheduleBy(this.history.present, now, today) ?? (amount === 0n ? reason : null);
  }
}
