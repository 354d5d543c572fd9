import type { Caller, Id } from '@adtill/kernel';
import { Allow, CurrentCaller, Field, IdParam, problemResponse, READERS } from '@adtill/platform';
import { applyDecorators, Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Downloads, PDF, XML } from './download';
import { UBL_PROFILES, type UblProfile } from './ubl-profiles';

class UblQuery {
  @Field(UBL_PROFILES, { optional: true, description: 'Default: EN 16931 with no profile.' })
  profile?: UblProfile;
}

function FileOperation(summary: string, type: string): MethodDecorator {
  const content = { [type]: { schema: { type: 'string', format: 'binary' } } };
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'The file, as an attachment.', content }),
    ApiResponse({ status: 409, ...problemResponse(409) }),
  );
}

@Controller('api/v1')
export class DocumentsController {
  constructor(private readonly downloads: Downloads) {}

  @Get('invoices/:id/pdf')
  @Allow(READERS, { advertiserScoped: true })
  @FileOperation('Download an invoice as a PDF', PDF)
  invoicePdf(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<StreamableFile> {
    return this.downloads.download('pdf', { kind: 'invoice', id, caller });
  }

  @Get('invoices/:id/ubl')
  @Allow(READERS, { advertiserScoped: true })
  @FileOperation('Download an invoice as UBL 2.1 (EN 16931)', XML)
  invoiceUbl(
    @IdParam('id') id: Id,
    @Query() { profile }: UblQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<StreamableFile> {
    return this.downloads.download('ubl', { kind: 'invoice', id, caller }, profile);
  }

  @Get('credit-notes/:id/pdf')
  @Allow(READERS, { advertiserScoped: true })
  @FileOperation('Download a credit note as a PDF', PDF)
  creditNotePdf(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<StreamableFile> {
    return this.downloads.download('pdf', { kind: 'credit_note', id, caller });
  }

  @Get('credit-notes/:id/ubl')
  @Allow(READERS, { advertiserScoped: true })
  @FileOperation('Download a credit note as UBL 2.1 (EN 16931)', XML)
  creditNoteUbl(
    @IdParam('id') id: Id,
    @Query() { profile }: UblQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<StreamableFile> {
    return this.downloads.download('ubl', { kind: 'credit_note', id, caller }, profile);
  }
}
