import {
  addDays,
  addMonths,
  atLeastZero,
  Calendar,
  ConflictError,
  monthOf,
  roundDown,
  sum,
  type Day,
  type Id,
  type Money,
  type Month,
  type Mutable,
  type NewEvent,
} from '@adtill/kernel';
import { withChanges, type AccountChanges } from './account-changes';
import { headroomOf, UNTOUCHED, type AccountState } from './account-state';
import { firstOpenDay } from './books-lock';
import { fundsAlerts, nextAlertState } from './funds-alerts';
import { afterSpending, isExpired, withGrant, type Grant } from './grants';
import type { Posting, PostingContext, PostingDraft } from './posting';
import { AWAIT_INVOICE, RAISE_FUNDS, RESET_PEAK } from './posting-effects';
import { HUNDRED_PER_CENT } from './tax';
import { highestOpenRate, taxSetAside, withUninvoiced, type TaxSchedule } from './tax-schedule';

/** An advertiser's money. Every write in billing first locks this account's row. */
export class Account {
  readonly calendar: Calendar;
  /** What was posted since the account was loaded, for the ledger to store along with it. */
  readonly newPostings: Posting[] = [];
  private present: Mutable<AccountState>;
  /**
   * Whether funds were added, or their low mark changed, since `reviewFunds`. Only then may the
   * level rise.
   */
  private wasRaised = false;

  constructor(state: AccountState) {
    this.present = { ...state };
    this.calendar = Calendar.of(state.timeZone);
  }

  static open(advertiserId: Id, currency: string, timeZone: string): Account {
    return new Account({ advertiserId, currency, timeZone, ...UNTOUCHED });
  }

  get state(): AccountState {
    return this.present;
  }

  get id(): Id {
    return this.present.advertiserId;
  }

  get currency(): string {
    return this.present.currency;
  }

  get suspendedAt(): Date | null {
    return this.present.suspension?.since ?? null;
  }

  get isPastLimit(): boolean {
    return headroomOf(this.present) < 0n;
  }

  /** How much more cash and credit can be billed, leaving enough for the tax on it. */
  get cashAvailable(): Money {
    const rate = highestOpenRate(this.present, this.present.closedThrough);
    return atLeastZero(headroomOf(this.present)) / (HUNDRED_PER_CENT + rate);
  }

  /** The tax to come on what is not yet invoiced. */
  get taxSetAside(): Money {
    return taxSetAside(this.present, this.present.uninvoiced) / HUNDRED_PER_CENT;
  }

  /** Cash that was paid in and is neither spent nor set aside for tax. */
  get refundable(): Money {
    return roundDown(
      atLeastZero(headroomOf({ ...this.present, creditLimit: 0n })) / HUNDRED_PER_CENT,
      this.currency,
    );
  }

  promoBalance(now: Date): Money {
    if (this.present.grants.length === 0) return 0n;
    const today = this.today(now);
    return sum(this.present.grants, (grant) => (isExpired(grant, today) ? 0n : grant.remaining));
  }

  available(now: Date): Money {
    return this.isPastLimit ? 0n : this.promoBalance(now) + this.cashAvailable;
  }

  today(now: Date): Day {
    return this.calendar.dayOf(now);
  }

  isClosed(month: Month): boolean {
    return this.present.closedThrough !== null && month <= this.present.closedThrough;
  }

  isArchived(day: Day): boolean {
    const { archivedThrough } = this.present;
    return archivedThrough !== null && monthOf(day) <= archivedThrough;
  }

  hasEnded(month: Month, graceDays: number, now: Date): boolean {
    return monthOf(addDays(this.today(now), -graceDays)) > month;
  }

  /** The month whose invoice takes what happened on `day`: its own, or else the first open one. */
  billingMonthOf(day: Day): Month {
    const { closedThrough } = this.present;
    const month = monthOf(day);
    return closedThrough !== null && month <= closedThrough ? addMonths(closedThrough, 1) : month;
  }

  change(changes: AccountChanges): void {
    const before = this.present;
    const after = withChanges(before, changes);
    this.wasRaised ||=
      after.creditLimit > before.creditLimit ||
      after.alertState.threshold !== before.alertState.threshold;
    this.present = after;
  }

  setTax(schedule: TaxSchedule): void {
    const before = this.cashAvailable;
    this.present = { ...this.present, ...schedule };
    this.wasRaised ||= this.cashAvailable > before;
  }

  /** The only way in which the balance moves. */
  post(
    { kind, entries, countsOn, reference, campaignId = null }: PostingDraft,
    { actor, now }: PostingContext,
  ): Posting {
    const state = this.present;
    state.balance -= entries.receivable ?? 0n;
    if (AWAIT_INVOICE.includes(kind))
      this.addUninvoiced(-(entries.revenue ?? 0n), monthOf(countsOn));
    if (RESET_PEAK.includes(kind)) state.alertState = { ...state.alertState, peak: 0n };
    this.wasRaised ||= RAISE_FUNDS.includes(kind);
    const number = ++state.lastPosting;
    const openDay = firstOpenDay(countsOn, state.lockedThrough);
    // Field by field, because a batch may post a thousand times and spreading is slow.
    const posting = {
      advertiserId: this.id,
      number,
      kind,
      entries,
      countsOn: openDay,
      deferredFrom: openDay === countsOn ? null : countsOn,
      reference,
      campaignId,
      actor,
      postedAt: now,
      balanceAfter: state.balance,
    };
    this.newPostings.push(posting);
    return posting;
  }

  /** Whether it is worth asking if the remaining funds are too little for every campaign. */
  mayBeShort(now: Date): boolean {
    return (
      (this.wasRaised || this.present.alertState.level !== 'spent') && this.available(now) > 0n
    );
  }

  /** For when the remaining funds buy something again, so that running out raises a new alert. */
  resetSpentAlert(): void {
    this.wasRaised ||= this.present.alertState.level === 'spent';
  }

  /**
   * Updates the funds level and returns an alert for each level that it fell to. Call it before
   * each save. `areShort` means that the funds buy no unit of any campaign: they then count as
   * spent, because they would never reach zero.
   */
  reviewFunds(now: Date, areShort = false): NewEvent[] {
    const available = this.available(now);
    const from = this.present.alertState.level;
    this.present.alertState = nextAlertState(this.present.alertState, available, {
      wasRaised: this.wasRaised,
      areShort,
    });
    this.wasRaised = false;
    return fundsAlerts(this, from, this.present.alertState, available);
  }

  addGrant(grant: Grant): void {
    this.present.grants = withGrant(this.present.grants, grant);
  }

  removeGrant(reference: string): void {
    this.present.grants = this.present.grants.filter((grant) => grant.reference !== reference);
  }

  spendPromo(amount: Money, now: Date): void {
    this.present.grants = afterSpending(this.present.grants, amount, this.today(now));
  }

  /** Takes expired grants off the books. They cannot be spent even before this has run. */
  expireGrants(context: PostingContext): Grant[] {
    const today = this.today(context.now);
    for (const grant of this.present.grants) {
      const { reference, remaining, expiresOn } = grant;
      if (expiresOn === null || !isExpired(grant, today)) continue;
      const entries = { promo_credit: remaining, promo_offset: -remaining };
      this.post(
        { kind: 'promo_expiry', entries, countsOn: addDays(expiresOn, 1), reference },
        context,
      );
    }
    const expired = this.present.grants.filter((grant) => isExpired(grant, today));
    this.present.grants = this.present.grants.filter((grant) => !expired.includes(grant));
    return expired;
  }

  /** Stops setting tax aside for `amount`, because an invoice now charges that tax. */
  markInvoiced(amount: Money, month: Month): void {
    this.addUninvoiced(-amount, month);
  }

  endCredit(): void {
    this.present.creditLimit = 0n;
  }

  closeThrough(month: Month): void {
    this.present.closedThrough = month;
  }

  archiveThrough(month: Month): void {
    if (!this.isArchived(`${month}-01`)) this.present.archivedThrough = month;
  }

  setSuspension(suspension: AccountState['suspension']): void {
    this.present.suspension = suspension;
  }

  remove(): void {
    if (this.present.lastPosting > 0) {
      throw new ConflictError(
        'has_postings',
        'An advertiser with money behind it cannot be deleted',
      );
    }
    this.present.deleted = true;
  }

  private addUninvoiced(amount: Money, month: Month): void {
    this.present.uninvoiced += amount;
    this.present.earlierTax = withUninvoiced(this.present.earlierTax, month, amount);
  }
}
