import { addDays, addMonths, monthOf, type Clock } from '@adtill/kernel';
import { FERNWICK, KETTLEMOOR, VELDLICHT, type AdvertiserPlan } from './advertiser-plans';
import { dateOf, type AdvertiserIds } from './bookings';
import type { DemoClient } from './demo-client';
import { EXCHANGE_RATES, HISTORY_DAYS } from './marketplace';

interface Invoice {
  readonly id: string;
  readonly advertiser_id: string;
  readonly due_on: string;
  readonly amount_due: string;
}

/** By then the last month has ended in every time zone. */
const CLOSING_DAY = '02';
const PAYS_EARLY_DAYS = 5;
/** In days of spend. */
const TOP_UP = { below: 10, by: 21 };

/** Plays finance: records payments, closes months, and makes the odd correction. */
export class BackOffice {
  private transferCount = 70_400;

  constructor(
    private readonly api: DemoClient,
    private readonly clock: Clock,
    private readonly advertisers: AdvertiserIds,
  ) {}

  async setUpAccounts(): Promise<void> {
    for (const [plan, id] of this.advertisers) {
      const { street, city, postalCode, region, vatId, endpoint } = plan.place;
      await this.api.send('PATCH', `advertisers/${id}/account`, {
        tax_id: vatId,
        legal_name: `${plan.name} ${plan.legalForm}`,
        address: { street, city, postal_code: postalCode, region },
        billing_email: `accounts@${plan.domain}`,
        buyer_reference: 'Marketing',
        endpoint: endpoint ?? { scheme: 'EM', id: `accounts@${plan.domain}` },
        ...(plan.termsDays && {
          payment_terms_days: plan.termsDays,
          credit_limit: Math.ceil(daySpendOf(plan) / 100) * 15_000,
        }),
      });
    }
  }

  async work(day: number): Promise<void> {
    const today = this.clock.now().toISOString().slice(0, 10);
    if (today.endsWith(CLOSING_DAY)) await this.close(day, addMonths(monthOf(today), -1));
    if ((day + HISTORY_DAYS) % 4 === 0) await this.recordPayments(day, today);
    await this.makeCorrections(day);
    if (day === 0) await this.importStatement(today);
  }

  /** One transfer is booked by its reference, and two are left for the visitor to clear. */
  private async importStatement(today: string): Promise<void> {
    const { currency, payment_reference: reference } = await this.api.send<Record<string, string>>(
      'GET',
      `advertisers/${this.advertisers.get(KETTLEMOOR)}/account`,
    );
    const rows = [
      'date,amount,currency,text,counterparty',
      `${today},135,${currency},Top-up ${reference},${KETTLEMOOR.name}`,
      `${today},315,${currency},Advertising,${KETTLEMOOR.name}`,
      `${today},12.40,EUR,Interest,Example Bank`,
    ];
    await this.api.send('POST', 'bank-statements?name=today.csv', `${rows.join('\n')}\n`);
  }

  private async close(day: number, month: string): Promise<void> {
    for (const [currency, rate] of Object.entries(EXCHANGE_RATES))
      await this.api.send('PUT', `exchange-rates/${month}/${currency}`, { rate });
    for (const [plan, id] of this.advertisers) {
      if (plan.isLeftOpen && day > -31) continue;
      await this.api.post('invoice-runs', { month, advertiser_id: id });
    }
  }

  private async recordPayments(day: number, today: string): Promise<void> {
    const due = (await this.api.list<Invoice>('invoices', { status: 'open' })).filter(
      (invoice) => invoice.due_on <= addDays(today, PAYS_EARLY_DAYS),
    );
    for (const [plan, id] of this.advertisers) {
      if (day >= (plan.stopsPaying ?? Infinity)) continue;
      if (plan.isNetted) {
        await this.withhold(id, today);
        continue;
      }
      if (plan.termsDays === undefined) await this.topUp(plan, id);
      for (const invoice of due.filter(({ advertiser_id }) => advertiser_id === id))
        await this.pay(id, { amount: invoice.amount_due, invoice_id: invoice.id });
    }
  }

  private async withhold(id: string, today: string): Promise<void> {
    const { owed_invoiced: amount } = await this.api.send<{ owed_invoiced: string }>(
      'GET',
      `advertisers/${id}/account`,
    );
    if (Number(amount) === 0) return;
    await this.api.post(`advertisers/${id}/payments`, {
      amount,
      reference: `PAYOUT-${today}`,
      channel: 'netting',
    });
  }

  private async topUp(plan: AdvertiserPlan, id: string): Promise<void> {
    const { available } = await this.api.send<{ available: string }>(
      'GET',
      `advertisers/${id}/account`,
    );
    if (Number(available) < daySpendOf(plan) * TOP_UP.below)
      await this.pay(id, { amount: Math.round((daySpendOf(plan) * TOP_UP.by) / 500) * 500 });
  }

  private async pay(advertiserId: string, payment: object): Promise<void> {
    await this.api.post(`advertisers/${advertiserId}/payments`, {
      ...payment,
      reference: `TR-${(this.transferCount += 37)}`,
      method: 'Bank transfer',
    });
  }

  private async makeCorrections(day: number): Promise<void> {
    const path = (plan: AdvertiserPlan, rest: string): string =>
      `advertisers/${this.advertisers.get(plan)}/${rest}`;
    if (day === -80)
      await this.api.post(path(KETTLEMOOR, 'promo-credits'), {
        amount: 250,
        reference: 'WELCOME',
        reason: 'Welcome credit',
      });
    if (day === -40)
      await this.api.post(path(FERNWICK, 'fees'), {
        amount: 450,
        reference: 'STUDIO-118',
        description: 'Banner design for the jacket launch',
      });
    if (day === -15) {
      const [invoice] = await this.api.list<Invoice>('invoices', {
        advertiser_id: this.advertisers.get(VELDLICHT) ?? '',
        order: 'desc',
      });
      await this.api.post(`invoices/${invoice?.id}/credit-notes`, {
        amount: 120,
        reference: 'CASE-2041',
        reason: 'Ads showed an old price for one afternoon',
      });
    }
    if (day === -11) {
      const [campaign] = await this.api.list<{ id: string }>('campaigns', {
        advertiser_id: this.advertisers.get(KETTLEMOOR) ?? '',
      });
      const date = dateOf(-13, KETTLEMOOR);
      await this.api.post(path(KETTLEMOOR, 'reversals'), {
        reference: 'IVT-0093',
        reason: 'Clicks from a crawler',
        campaign_id: campaign?.id,
        from: date,
        to: date,
      });
    }
    if (day === 0)
      await this.api.post(path(FERNWICK, 'promo-credits'), {
        amount: 500,
        reference: 'LOYALTY',
        reason: 'Loyalty credit',
        expires_on: dateOf(45, FERNWICK),
      });
  }
}

function daySpendOf({ campaigns }: AdvertiserPlan): number {
  return campaigns.reduce((total, { daySpend }) => total + daySpend, 0);
}
