import { optional, parseId, type Caller, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  Logger,
  Operation,
  PageOf,
  READERS,
  RepeatableOperation,
  toPageResponse,
  type PageResponse,
  type Repeatable,
} from '@adtill/platform';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CloseMonth } from '../application/close-month';
import { CreditInvoice } from '../application/credit-invoice';
import { GetInvoice } from '../application/get-invoice';
import { GetSettledInvoice } from '../application/get-settled-invoice';
import { ListInvoices } from '../application/list-invoices';
import { ReissueInvoice } from '../application/reissue-invoice';
import {
  CreditInvoiceRequest,
  ListCreditNotesQuery,
  ListInvoicesQuery,
  ReissueInvoiceRequest,
} from './invoice-request.dto';
import {
  CreditNoteResponse,
  InvoiceResponse,
  ReissuedInvoiceResponse,
  SettledInvoiceResponse,
  showCreditNote,
  showInvoice,
  showSettledInvoice,
} from './invoice-response.dto';
import { InvoiceRunResponse, logFailures, RunInvoicesRequest, showRun } from './invoice-run.dto';
import { showWarnings } from './warning.dto';

@Controller('api/v1')
export class InvoicesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly logger: Logger,
  ) {}

  @Post('invoice-runs')
  @Allow(['finance'])
  @Operation('Close a month and issue its invoices', { gives: InvoiceRunResponse, refuses: [409] })
  async run(@Body() body: RunInvoicesRequest): Promise<InvoiceRunResponse> {
    const { month, dry_run: dryRun = false } = body;
    const advertiserId = optional(body.advertiser_id, parseId);
    const { outcomes, previewToken } = await this.commands.execute(
      new CloseMonth({ month, advertiserId, dryRun, previewToken: body.preview_token }),
    );
    logFailures(this.logger, outcomes);
    return showRun(outcomes, dryRun, previewToken);
  }

  @Get('invoices')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List invoices', { gives: PageOf(InvoiceResponse) })
  async list(
    @Query() query: ListInvoicesQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PageResponse<InvoiceResponse>> {
    const input = { filter: query.toFilter('invoice'), page: query.toPage(parseId), caller };
    return toPageResponse(await this.queries.execute(new ListInvoices(input)), showInvoice);
  }

  @Get('invoices/:id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Read an invoice, and what paid it', { gives: SettledInvoiceResponse })
  async get(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<SettledInvoiceResponse> {
    return showSettledInvoice(await this.queries.execute(new GetSettledInvoice({ id, caller })));
  }

  @Post('invoices/:id/credit-notes')
  @Allow(['finance'])
  @RepeatableOperation(
    'Credit an amount, before tax, that has no events behind it',
    CreditNoteResponse,
  )
  async credit(
    @IdParam('id') invoiceId: Id,
    @Body() { amount, reference, reason }: CreditInvoiceRequest,
  ): Promise<Repeatable<CreditNoteResponse>> {
    const { note, isRepeat } = await this.commands.execute(
      new CreditInvoice({ invoiceId, draft: { amount, reference, reason } }),
    );
    return { response: showCreditNote(note), isRepeat };
  }

  @Post('invoices/:id/reissue')
  @Allow(['finance'])
  @RepeatableOperation(
    'Cancel an invoice, and issue it again with today’s details',
    ReissuedInvoiceResponse,
  )
  async reissue(
    @IdParam('id') invoiceId: Id,
    @Body() body: ReissueInvoiceRequest,
  ): Promise<Repeatable<ReissuedInvoiceResponse>> {
    const { reason, dry_run: dryRun = false } = body;
    const { replacement, isRepeat, previewToken } = await this.commands.execute(
      new ReissueInvoice({
        invoiceId,
        draft: body.toDraft(),
        dryRun,
        previewToken: body.preview_token,
      }),
    );
    // The cancelling note prints the reason.
    const printed = { ...replacement.invoice, reason };
    const warnings = dryRun ? await showWarnings([printed]) : [];
    const response = { ...showInvoice(replacement), warnings, preview_token: previewToken };
    return { response, isRepeat: isRepeat || dryRun };
  }

  @Get('credit-notes')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List credit notes', { gives: PageOf(CreditNoteResponse) })
  async listNotes(
    @Query() query: ListCreditNotesQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PageResponse<CreditNoteResponse>> {
    const input = { filter: query.toFilter('credit_note'), page: query.toPage(parseId), caller };
    return toPageResponse(await this.queries.execute(new ListInvoices(input)), ({ invoice }) =>
      showCreditNote(invoice),
    );
  }

  @Get('credit-notes/:id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Read a credit note', { gives: CreditNoteResponse })
  async getNote(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<CreditNoteResponse> {
    return showCreditNote(
      (await this.queries.execute(new GetInvoice({ kind: 'credit_note', id, caller }))).invoice,
    );
  }
}
