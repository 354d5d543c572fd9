import { dayWithin, type Actor, type Day, type Money, type Mutable } from '@adtill/kernel';
import type { Campaign } from '../../campaigns/domain/campaign';
import type { Account } from '../../ledger/domain/account';
import type { Charge } from './charge';

/** The billed charges of one month and sender, which become one posting. */
interface PendingPosting {
  readonly first: Charge;
  readonly actor: Actor;
  readonly charges: Mutable<Charge>[];
  billed: Money;
  promo: Money;
  lastDay: Day;
}

/** What one batch charges to one campaign. */
export class CampaignCharges {
  readonly charges: Charge[] = [];
  private readonly postings: PendingPosting[] = [];

  constructor(readonly campaign: Campaign) {}

  get hasBilled(): boolean {
    return this.postings.length > 0;
  }

  add(charge: Mutable<Charge>, actor: Actor): void {
    const { day, billed, absorbed } = charge.outcome;
    this.campaign.addSpend(day, billed, absorbed);
    this.charges.push(charge);
    if (billed === 0n) return;
    const posting = this.postings.findLast(
      (each) => each.actor === actor && each.first.billingMonth === charge.billingMonth,
    );
    if (!posting) {
      const { promo } = charge;
      this.postings.push({ first: charge, actor, charges: [charge], billed, promo, lastDay: day });
      return;
    }
    posting.charges.push(charge);
    posting.billed += billed;
    posting.promo += charge.promo;
    if (day > posting.lastDay) posting.lastDay = day;
  }

  postTo(account: Account, now: Date): void {
    for (const { first, actor, charges, billed, promo, lastDay } of this.postings) {
      const cash = billed - promo;
      if (promo > 0n) account.spendPromo(promo, now);
      const { number } = account.post(
        {
          kind: 'charge',
          entries: { receivable: cash, revenue: -cash, promo_credit: promo, promo_offset: -promo },
          countsOn: dayWithin(first.billingMonth, lastDay),
          reference: first.event.id,
          campaignId: this.campaign.id,
        },
        { actor, now },
      );
      for (const charge of charges) charge.postingNumber = number;
    }
  }
}
