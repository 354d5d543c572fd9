import { parseEventText, parseField, type Id } from '@adtill/kernel';
import { Allow, IdParam, Operation, READERS } from '@adtill/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { GetCharge } from '../application/get-charge';
import { InvoicedChargeResponse, showInvoicedCharge } from './invoiced-charge.dto';

@Controller('api/v1')
export class EventsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('advertisers/:advertiser_id/events/:event_id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Look up one event, and why it cost what it did', {
    gives: InvoicedChargeResponse,
    refuses: [409],
  })
  async get(
    @IdParam('advertiser_id') advertiserId: Id,
    @Param('event_id') id: string,
  ): Promise<InvoicedChargeResponse> {
    const eventId = parseField('event_id', id, parseEventText);
    return showInvoicedCharge(await this.queries.execute(new GetCharge({ advertiserId, eventId })));
  }
}
