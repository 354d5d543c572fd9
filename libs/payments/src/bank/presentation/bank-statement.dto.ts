import { toValues } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { StatementImport } from '../application/import-statement';
import { STATEMENT_FORMATS, type StatementFormat } from '../domain/statement';
import { BankLineResponse, showLine } from './bank-line.dto';
import type { StatementFile } from './files/statement-file';

class BankStatementSummary {
  @Field('text') name!: string;
  @Field(STATEMENT_FORMATS) format!: StatementFormat;
  @Field('date', { nullable: true }) first_day!: string | null;
  @Field('date', { nullable: true }) last_day!: string | null;
  @Field('integer', { description: 'Lines that became new payments.' }) booked!: number;
  @Field('integer', { description: 'Lines whose payments were typed in before.' })
  recorded!: number;
  @Field('integer', { description: 'Lines that went on the list.' }) unmatched!: number;
  @Field('integer', { description: 'Lines that an earlier statement had.' }) duplicates!: number;
  @Field('integer', { description: 'Money that left, which is passed over.' }) debits!: number;
  @Field('integer', { description: 'Lines that the bank has yet to book.' }) pending!: number;
  @Field('integer', {
    description: 'Lines from before the seller’s `books_start_on`, which are passed over.',
  })
  before_start!: number;
}

export class BankStatementResponse extends BankStatementSummary {
  @Field('id') id!: string;
  @Field('instant') created_at!: string;
}

class RejectedBankRowResponse {
  @Field('integer') line!: number;
  @Field('text') detail!: string;
}

export class BankStatementImportResponse extends BankStatementSummary {
  @Field('id', { nullable: true, description: 'Null in a dry run, and if no line was new.' })
  id!: string | null;
  @Field('boolean') dry_run!: boolean;
  @Field('integer', {
    description: 'Lines whose payments are still being booked in the background.',
  })
  waiting!: number;
  @Field('integer', { description: 'Rows of a table that cannot be read.' }) rejected!: number;
  @Field('integer', { description: 'Summary rows of a table, such as totals.' }) skipped!: number;
  @Field(RejectedBankRowResponse, { list: true, description: 'The first 100.' })
  rejected_rows!: RejectedBankRowResponse[];
  @Field(BankLineResponse, { list: true, description: 'The first 1,000 new lines.' })
  lines!: BankLineResponse[];
}

const MAX_LISTED_ROWS = 100;
const MAX_LISTED_LINES = 1_000;

export function showImport(
  { lines, ...summary }: StatementImport,
  { refused, summaries }: StatementFile,
  dryRun: boolean,
): BankStatementImportResponse {
  return {
    ...toValues(summary),
    dry_run: dryRun,
    rejected: refused.length,
    skipped: summaries.count,
    rejected_rows: refused.slice(0, MAX_LISTED_ROWS).map(({ line, detail }) => ({ line, detail })),
    lines: lines.slice(0, MAX_LISTED_LINES).map(showLine),
  };
}
