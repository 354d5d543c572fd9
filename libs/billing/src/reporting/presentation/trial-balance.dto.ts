import { mapBatches, toValues, type Batches } from '@adtill/kernel';
import { Field, reportColumnsOf, ReportResponse, type Report } from '@adtill/platform';
import { LEDGER_ACCOUNTS, type LedgerAccount } from '../../ledger/domain/posting';
import type { AccountTotals } from '../application/books.store';

const SIGNED = { description: 'A debit balance is positive, and a credit balance negative.' };

class TrialBalanceRowResponse {
  @Field('text') currency!: string;
  @Field(LEDGER_ACCOUNTS) account!: LedgerAccount;
  @Field('amount', SIGNED) opening!: string;
  @Field('amount') debit!: string;
  @Field('amount') credit!: string;
  @Field('amount', SIGNED) closing!: string;
}

export class TrialBalanceResponse extends ReportResponse {
  @Field(TrialBalanceRowResponse, { list: true }) data!: TrialBalanceRowResponse[];
}

export function showTrialBalance(lines: Batches<AccountTotals>): Report<TrialBalanceRowResponse> {
  return { columns: reportColumnsOf(TrialBalanceRowResponse), rows: mapBatches(lines, showLine) };
}

function showLine(totals: AccountTotals): TrialBalanceRowResponse {
  const { currency, account, opening, debit, credit } = totals;
  const closing = opening + debit - credit;
  return toValues({ currency, account, opening, debit, credit, closing }, currency);
}
