import type { Caller, Id } from '@adtill/kernel';
import { Allow, CurrentCaller, IdParam, problemResponse, READERS } from '@adtill/platform';
import { applyDecorators, Controller, Get, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { GetInvoice } from '../../application/invoicing/get-invoice';
import type { Invoice, InvoiceKind } from '../../domain/invoicing/invoice';
import { downloadPdf, downloadUbl, PDF, XML } from './download';

function FileOperation(summary: string, type: string): MethodDecorator {
  const content = { [type]: { schema: { type: 'string', format: 'binary' } } };
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'The file, as an attachment.', content }),
    ...(type === XML ? [ApiResponse({ status: 409, ...problemResponse(409) })] : []),
  );
}

@Controller('api/v1')
export class DocumentsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('invoices/:id/pdf')
  @Allow(READERS, { tied: true })
  @FileOperation('Download an invoice as a PDF', PDF)
  async invoicePdf(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<StreamableFile> {
    return downloadPdf(await this.find('invoice', id, caller));
  }

  @Get('invoices/:id/ubl')
  @Allow(READERS, { tied: true })
  @FileOperation('Download an invoice as UBL 2.1 (EN 16931)', XML)
  async invoiceUbl(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<StreamableFile> {
    return downloadUbl(await this.find('invoice', id, caller));
  }

  @Get('credit-notes/:id/pdf')
  @Allow(READERS, { tied: true })
  @FileOperation('Download a credit note as a PDF', PDF)
  async creditNotePdf(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<StreamableFile> {
    return downloadPdf(await this.find('credit_note', id, caller));
  }

  @Get('credit-notes/:id/ubl')
  @Allow(READERS, { tied: true })
  @FileOperation('Download a credit note as UBL 2.1 (EN 16931)', XML)
  async creditNoteUbl(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<StreamableFile> {
    return downloadUbl(await this.find('credit_note', id, caller));
  }

  private async find(kind: InvoiceKind, id: Id, caller: Caller): Promise<Invoice> {
    return (await this.queries.execute(new GetInvoice({ kind, id, caller }))).invoice;
  }
}
