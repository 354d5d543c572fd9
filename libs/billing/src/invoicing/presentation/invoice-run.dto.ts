import { Field, Problem, toProblem, type Logger } from '@adtill/platform';
import { PREVIEW_TOKEN_GIVEN, PREVIEW_TOKEN_SENT } from '../../ledger/presentation/preview-token';
import { SKIP_REASONS, type AccountOutcome, type SkipReason } from '../application/run-invoices';
import { MISSING_DETAILS, type MissingDetail } from '../domain/missing-details';
import { InvoiceContentResponse, showContent } from './invoice-response.dto';
import { showWarnings, WarningResponse } from './warning.dto';

export class RunInvoicesRequest {
  @Field('text', { description: 'Such as 2026-11. Earlier months that are open close with it.' })
  month!: string;
  @Field('id', { optional: true, nullable: true, description: 'Default: every advertiser.' })
  advertiser_id?: string | null;
  @Field('boolean', { optional: true, description: 'Preview: answer as usual, but keep nothing.' })
  dry_run?: boolean;
  @Field('token', PREVIEW_TOKEN_SENT) preview_token?: string;
}

class RunInvoiceResponse extends InvoiceContentResponse {
  @Field('id', { nullable: true, description: 'Null in a preview, as is the number.' }) id!:
    string | null;
  @Field('text', { nullable: true }) number!: string | null;
}

class SkipResponse {
  @Field('id') advertiser_id!: string;
  @Field(SKIP_REASONS) reason!: SkipReason;
  @Field(MISSING_DETAILS, { list: true, optional: true, description: 'With `details_missing`.' })
  missing_details?: MissingDetail[];
  @Field('text', { optional: true, description: 'With `details_missing`: the same in a sentence.' })
  detail?: string;
}

class FailureResponse {
  @Field('id') advertiser_id!: string;
  @Field(Problem) error!: Problem;
}

export class InvoiceRunResponse {
  @Field('boolean') dry_run!: boolean;
  @Field('integer', { description: 'Invoices.' }) issued!: number;
  @Field('integer', { description: 'Advertisers that got none.' }) skipped!: number;
  @Field('integer', { description: 'Those of the skipped whose months wait for missing details.' })
  held!: number;
  @Field('integer', { description: 'Advertisers whose months stay open; run it again for them.' })
  failed!: number;
  @Field(RunInvoiceResponse, { list: true }) invoices!: RunInvoiceResponse[];
  @Field(SkipResponse, { list: true }) skips!: SkipResponse[];
  @Field(FailureResponse, { list: true }) failures!: FailureResponse[];
  @Field(WarningResponse, { list: true, description: 'Only a preview has any.' })
  warnings!: WarningResponse[];
  @Field('text', PREVIEW_TOKEN_GIVEN) preview_token?: string;
}

export async function showRun(
  outcomes: readonly AccountOutcome[],
  dryRun: boolean,
  previewToken?: string,
): Promise<InvoiceRunResponse> {
  const issued = outcomes.flatMap((each) => (each.status === 'issued' ? each.invoices : []));
  const invoices = issued.map((invoice) => ({
    id: dryRun ? null : invoice.id,
    number: dryRun ? null : invoice.number,
    ...showContent(invoice, invoice.dueAtIssue),
  }));
  const skips = outcomes.flatMap(showSkip);
  const failures = outcomes.flatMap((outcome) =>
    outcome.status === 'failed'
      ? [{ advertiser_id: outcome.advertiserId, error: toProblem(outcome.error) }]
      : [],
  );
  return {
    dry_run: dryRun,
    issued: invoices.length,
    skipped: skips.length,
    held: outcomes.filter(({ status }) => status === 'held').length,
    failed: failures.length,
    invoices,
    skips,
    failures,
    warnings: dryRun ? await showWarnings(issued) : [],
    preview_token: previewToken,
  };
}

function showSkip({ advertiserId: advertiser_id, ...outcome }: AccountOutcome): SkipResponse[] {
  if (outcome.status === 'skipped') return [{ advertiser_id, reason: outcome.reason }];
  if (outcome.status !== 'held') return [];
  const { missing, message: detail } = outcome.error;
  return [{ advertiser_id, reason: 'details_missing', missing_details: [...missing], detail }];
}

export function logFailures(logger: Logger, outcomes: readonly AccountOutcome[]): void {
  for (const outcome of outcomes) {
    if (outcome.status === 'failed')
      logger.error({ err: outcome.error, advertiser_id: outcome.advertiserId }, 'month not closed');
  }
}
