import {
  Calendar,
  ConflictError,
  InvalidError,
  ONE,
  parseAmount,
  parseDecimal,
  parseFields,
  patched,
  type Day,
  type DecimalInput,
  type Id,
  type Money,
  type Mutable,
} from '@adtill/kernel';
import type { Posting, PostingDraft } from './posting';

/** Per cent, in billionths like `Money`. */
export type TaxRate = bigint;

const HUNDRED_PER_CENT: TaxRate = 100n * ONE;

export interface AccountState {
  readonly advertiserId: Id;
  readonly currency: string;
  readonly timeZone: string;
  /** How far below zero the balance may go; zero for a prepaid advertiser. */
  readonly creditLimit: Money;
  readonly taxRate: TaxRate;
  readonly balance: Money;
  /** Charges whose tax is still to come. */
  readonly uninvoiced: Money;
  readonly lastPosting: number;
  readonly deleted: boolean;
}

export interface AccountChanges {
  readonly creditLimit: DecimalInput | null | undefined;
  readonly taxRate: DecimalInput | null | undefined;
}

/** An advertiser's money. Its row is billing's one lock: whoever writes takes it first. */
export class Account {
  readonly calendar: Calendar;
  private present: Mutable<AccountState>;

  constructor(state: AccountState) {
    this.present = { ...state };
    this.calendar = Calendar.of(state.timeZone);
  }

  static open(advertiserId: Id, currency: string, timeZone: string): Account {
    const empty = { creditLimit: 0n, taxRate: 0n, balance: 0n, uninvoiced: 0n, lastPosting: 0 };
    return new Account({ advertiserId, currency, timeZone, ...empty, deleted: false });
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

  /** How much more can be billed, leaving enough for the tax on it. */
  get available(): Money {
    const headroom = headroomOf(this.present);
    return headroom < 0n ? 0n : headroom / (HUNDRED_PER_CENT + this.present.taxRate);
  }

  today(now: Date): Day {
    return this.calendar.dayOf(now);
  }

  change(changes: AccountChanges): void {
    const before = this.present;
    const after = {
      ...before,
      ...parseFields({
        creditLimit: () =>
          patched(before.creditLimit, changes.creditLimit, (limit) =>
            parseAmount(limit ?? 0, this.currency),
          ),
        taxRate: () => patched(before.taxRate, changes.taxRate, (rate) => parseTaxRate(rate ?? 0)),
      }),
    };
    // An invoice takes the rate of its own day, so a rise reaches back to what is not yet invoiced.
    if (after.taxRate > before.taxRate && after.uninvoiced > 0n && headroomOf(after) < 0n) {
      throw new ConflictError(
        'tax_not_covered',
        'The funds do not cover this tax rate on the spend that is not yet invoiced',
      );
    }
    this.present = after;
  }

  /** The only way in which the balance moves. */
  post({ kind, entries, countsOn, reference, campaignId, actor, postedAt }: PostingDraft): Posting {
    // Field by field, because a batch may post a thousand times and spreading is slow.
    const state = this.present;
    state.balance -= entries.receivable;
    state.uninvoiced -= entries.revenue;
    const number = ++state.lastPosting;
    return {
      advertiserId: this.id,
      number,
      kind,
      entries,
      countsOn,
      reference,
      campaignId,
      actor,
      postedAt,
      balanceAfter: state.balance,
    };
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
}

/** Balance and credit less the tax set aside, times 100%, so that nothing is rounded. */
function headroomOf({ balance, creditLimit, uninvoiced, taxRate }: AccountState): bigint {
  return (balance + creditLimit) * HUNDRED_PER_CENT - uninvoiced * taxRate;
}

function parseTaxRate(value: DecimalInput): TaxRate {
  const rate = parseDecimal(value, 4);
  if (rate > HUNDRED_PER_CENT) throw new InvalidError('must be at most 100 (per cent)');
  return rate;
}
