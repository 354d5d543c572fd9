import type { Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { percentOf } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import type { Campaign } from '../campaigns/campaign';
import { concernOf, type Concern } from './concern';

const MISSING: Record<Schemas['HeldAccountResponse']['missing_details'][number], string> = {
  tax_treatment: 'a tax treatment',
  tax_id: 'a VAT id',
  address: 'an address',
  exchange_rate: 'an exchange rate',
};

export function advertiserConcerns(found: Schemas['AdvertiserAttentionResponse']): Concern[] {
  return concernOf(found.suspended, {
    says: ['advertiser is suspended', 'advertisers are suspended'],
    color: 'red',
    to: '/advertisers?status=suspended',
    item: ({ id, name, suspension }) => ({
      subject: name,
      detail: suspension?.reason ?? '',
      to: `/advertisers/${id}`,
    }),
  });
}

/** `ownerOf` gives the advertiser's name, where the reader needs it. */
export function campaignConcerns(
  found: Schemas['CampaignAttentionResponse'],
  ownerOf: (campaign: Campaign) => string | undefined,
): Concern[] {
  const kind = (
    state: keyof typeof found,
    color: string,
    says: [string, string],
    explain: (campaign: Campaign) => string,
  ): Concern[] =>
    concernOf(found[state], {
      says,
      color,
      to: `/campaigns?status=${state}`,
      item: (campaign) => ({
        subject: campaign.name,
        detail: [explain(campaign), ownerOf(campaign)].filter(Boolean).join(' · '),
        to: `/campaigns/${campaign.id}`,
      }),
    });
  return [
    ...kind(
      'suspended',
      'red',
      ['campaign is suspended', 'campaigns are suspended'],
      ({ suspension }) => suspension?.reason ?? 'Suspended with its advertiser',
    ),
    ...kind(
      'out_of_funds',
      'red',
      ['campaign is out of funds', 'campaigns are out of funds'],
      () => 'Waits for a payment or credit',
    ),
    ...kind(
      'budget_total_exceeded',
      'orange',
      ['campaign is out of budget', 'campaigns are out of budget'],
      budgetSpent,
    ),
    ...kind(
      'budget_low',
      'yellow',
      ['campaign is low on budget', 'campaigns are low on budget'],
      budgetSpent,
    ),
  ];
}

function budgetSpent({ spend_total: spent, budget_total: budget, currency }: Campaign): string {
  if (budget === null) return '';
  return `${percentOf(spent, budget)}% spent: ${formatMoney(spent, currency)} of ${formatMoney(budget, currency)}`;
}

export function invoiceConcerns(found: Schemas['InvoiceAttentionResponse']): Concern[] {
  return concernOf(found.overdue, {
    says: ['invoice is overdue', 'invoices are overdue'],
    color: 'red',
    to: '/invoices?status=overdue',
    item: (invoice) => ({
      subject: `${invoice.number} · ${invoice.buyer.legal_name}`,
      detail: `${formatMoney(invoice.amount_due, invoice.currency)} was due on ${formatDate(invoice.due_on)}`,
      to: `/invoices/${invoice.id}`,
    }),
  });
}

export function accountConcerns(found: Schemas['AccountAttentionResponse']): Concern[] {
  return concernOf(found.held, {
    says: ['advertiser cannot be invoiced', 'advertisers cannot be invoiced'],
    color: 'orange',
    to: '/invoices/close',
    item: ({ advertiser_id: id, name, missing_details: missing }) => ({
      subject: name,
      detail: `Needs ${new Intl.ListFormat('en-GB').format(missing.map((detail) => MISSING[detail]))}`,
      to: `/advertisers/${id}/billing`,
    }),
  });
}

export function cardConcerns(found: Schemas['CardPaymentAttentionResponse']): Concern[] {
  return concernOf(found.not_booked, {
    says: ['card payment is not booked', 'card payments are not booked'],
    color: 'red',
    to: '/invoices/card-payments?status=not_booked',
    item: ({ id, amount, currency, problem }) => ({
      subject: `A card payment of ${formatMoney(amount, currency)}`,
      detail: problem ?? '',
      to: `/card-payments/${id}`,
    }),
  });
}

export function topUpConcerns(advertiserId: string, stopMessage: string | null): Concern[] {
  if (stopMessage === null) return [];
  const to = `/advertisers/${advertiserId}/card`;
  const firstFew = [{ subject: 'Automatic top-up', detail: stopMessage, to }];
  return [{ title: 'Your card is no longer charged', color: 'red', to, firstFew }];
}

export function bankConcerns(found: Schemas['BankLineAttentionResponse']): Concern[] {
  const to = '/bank';
  return concernOf(found.unmatched, {
    says: ['bank line is unmatched', 'bank lines are unmatched'],
    color: 'orange',
    to,
    item: ({ amount, currency, date, counterparty, text }) => ({
      subject: `${formatMoney(amount, currency)} on ${formatDate(date)}`,
      detail: [counterparty, text].filter(Boolean).join(' · '),
      to,
    }),
  });
}

export function emailConcerns(found: Schemas['EmailAttentionResponse']): Concern[] {
  const to = '/settings/emails?status=failed_in_the_last_30_days';
  return concernOf(found.failed, {
    says: ['email failed in the last 30 days', 'emails failed in the last 30 days'],
    color: 'red',
    to,
    item: ({ subject, about_name: about, detail }) => ({
      subject: subject ?? about ?? 'An email that was not sent',
      detail: detail ?? '',
      to,
    }),
  });
}
