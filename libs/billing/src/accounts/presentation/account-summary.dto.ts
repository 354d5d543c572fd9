import { formatMoney, type Money } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import { BUDGET_LEVELS, type BudgetLevel } from '../../catalog-sync.port';
import { owedBy, owedOnInvoices } from '../../ledger/domain/owed';
import type { AccountSummary } from '../application/list-accounts';

export class ListAccountsQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Only these advertisers’ ids, with commas.' })
  ids?: string;
  @Field('text', { optional: true, description: 'Only accounts in this currency.' })
  currency?: string;
}

export class AccountSummaryResponse {
  @Field('id') advertiser_id!: string;
  @Field('text', { description: 'The advertiser’s.' }) name!: string;
  @Field('text') currency!: string;
  @Field('amount', { description: 'Payments less charges; below zero, the advertiser owes.' })
  balance!: string;
  @Field('amount', {
    description:
      'All that is unpaid, invoiced or not, with tax and in whole minor units. Never below zero.',
  })
  owed!: string;
  @Field('amount', { description: 'The part of `owed` that is on invoices.' })
  owed_invoiced!: string;
  @Field('amount') promo_balance!: string;
  @Field('amount', { description: 'How much more can be billed, before tax.' }) available!: string;
  @Field(BUDGET_LEVELS, {
    description: '`spent` if the funds buy nothing, also before the first payment.',
  })
  funds_level!: BudgetLevel;
  @Field('amount', { description: 'Charges and fees that no invoice has yet, before tax.' })
  uninvoiced!: string;
  @Field('amount', { description: 'Cash that is neither spent nor set aside for tax.' })
  refundable!: string;
  @Field('text', { nullable: true, description: 'The last month that is closed.' })
  closed_through!: string | null;
  @Field('amount') credit_limit!: string;
  @Field('integer') payment_terms_days!: number;
  @Field('text', { description: 'Names this advertiser on a bank transfer, and never changes.' })
  payment_reference!: string;
}

export function showAccountSummary({
  account,
  buyer,
  asOf,
}: AccountSummary): Readonly<AccountSummaryResponse> {
  const { state, currency } = account;
  const money = (amount: Money): string => formatMoney(amount, currency);
  return {
    advertiser_id: account.id,
    name: buyer.name,
    currency,
    balance: money(state.balance),
    owed: money(owedBy(state)),
    owed_invoiced: money(owedOnInvoices(state)),
    promo_balance: money(account.promoBalance(asOf)),
    available: money(account.available(asOf)),
    funds_level: state.alertState.level,
    uninvoiced: money(state.uninvoiced),
    refundable: money(account.refundable),
    closed_through: state.closedThrough,
    credit_limit: money(state.creditLimit),
    payment_terms_days: buyer.paymentTermsDays,
    payment_reference: buyer.paymentReference,
  };
}
