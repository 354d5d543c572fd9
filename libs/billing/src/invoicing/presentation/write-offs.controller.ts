import type { Id } from '@adtill/kernel';
import {
  Allow,
  IdParam,
  Operation,
  PageOf,
  READERS,
  RepeatableOperation,
  toPageResponse,
  type PageResponse,
  type Repeatable,
} from '@adtill/platform';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { VoidRequest } from '../../ledger/presentation/amount-request.dto';
import { ListWriteOffs } from '../application/list-write-offs';
import { VoidWriteOff } from '../application/void-write-off';
import { WriteOffInvoice } from '../application/write-off-invoice';
import { showWriteOff, WriteOffInvoiceRequest, WriteOffResponse } from './write-off.dto';

@Controller('api/v1/invoices/:id/write-offs')
export class WriteOffsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Allow(['finance'])
  @RepeatableOperation('Write off a bad debt or a bank’s fee', WriteOffResponse)
  async writeOff(
    @IdParam('id') invoiceId: Id,
    @Body() body: WriteOffInvoiceRequest,
  ): Promise<Repeatable<WriteOffResponse>> {
    const { writeOff, isRepeat } = await this.commands.execute(
      new WriteOffInvoice({ invoiceId, draft: body.toDraft() }),
    );
    return { response: showWriteOff(writeOff), isRepeat };
  }

  @Post(':write_off_id/void')
  @Allow(['finance'])
  @Operation('Void a write-off that was a mistake', { gives: WriteOffResponse, refuses: [409] })
  async void(
    @IdParam('id') invoiceId: Id,
    @IdParam('write_off_id') writeOffId: Id,
    @Body() { reason }: VoidRequest,
  ): Promise<WriteOffResponse> {
    return showWriteOff(
      await this.commands.execute(new VoidWriteOff({ invoiceId, writeOffId, reason })),
    );
  }

  @Get()
  @Allow(READERS)
  @Operation('List all of an invoice’s write-offs', { gives: PageOf(WriteOffResponse) })
  async list(@IdParam('id') invoiceId: Id): Promise<PageResponse<WriteOffResponse>> {
    const items = await this.queries.execute(new ListWriteOffs({ invoiceId }));
    return toPageResponse({ items, next: null }, showWriteOff);
  }
}
