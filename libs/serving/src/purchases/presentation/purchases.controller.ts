import { Clock, parseEventText, parseField } from '@adtill/kernel';
import { Allow, Operation, RepeatableOperation, type Repeatable } from '@adtill/platform';
import { Body, Controller, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { RecordPurchases } from '../application/record-purchases';
import { ReturnPurchase } from '../application/return-purchase';
import { parsePurchases } from './purchase-parser';
import {
  RecordPurchasesRequest,
  RecordPurchasesResponse,
  ReturnRequest,
  ReturnResponse,
  showLine,
  showPurchaseResult,
} from './purchases.dto';

@Controller('api/v1/purchases')
export class PurchasesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  @Post()
  @Allow(['ingest'])
  @Operation('Send orders, and credit each line to its last click', {
    gives: RecordPurchasesResponse,
  })
  async record(@Body() body: RecordPurchasesRequest): Promise<RecordPurchasesResponse> {
    const purchases = parsePurchases(body.purchases, this.clock.now());
    const results = await this.commands.execute(new RecordPurchases({ purchases }));
    return { results: results.map(showPurchaseResult) };
  }

  @Post(':id/returns')
  @Allow(['ingest'])
  @RepeatableOperation('Take returned items back out of sales and charges', ReturnResponse)
  async takeBack(
    @Param('id') id: string,
    @Body() { reference, items = null }: ReturnRequest,
  ): Promise<Repeatable<ReturnResponse>> {
    const purchaseId = parseField('id', id, parseEventText);
    const returned = await this.commands.execute(
      new ReturnPurchase({ purchaseId, draft: { reference, items } }),
    );
    return {
      response: {
        purchase_id: id,
        reference: returned.reference,
        lines: returned.lines.map(showLine),
      },
      isRepeat: returned.isRepeat,
    };
  }
}
