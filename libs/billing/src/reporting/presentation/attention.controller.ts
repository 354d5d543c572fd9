import type { Caller } from '@adtill/kernel';
import { Allow, CurrentCaller, Operation, READERS, toCountedResponse } from '@adtill/platform';
import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { showInvoice } from '../../invoicing/presentation/invoice-response.dto';
import { CountHeldAdvertisers } from '../application/count-held-advertisers';
import { CountOverdueInvoices } from '../application/count-overdue-invoices';
import { AccountAttentionResponse, InvoiceAttentionResponse, showHeld } from './attention.dto';

@Controller('api/v1')
export class BillingAttentionController {
  constructor(private readonly queries: QueryBus) {}

  @Get('invoices/attention')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Count the overdue invoices', { gives: InvoiceAttentionResponse })
  async invoices(@CurrentCaller() caller: Caller): Promise<InvoiceAttentionResponse> {
    const overdue = await this.queries.execute(new CountOverdueInvoices({ caller }));
    return { overdue: toCountedResponse(overdue, showInvoice) };
  }

  @Get('accounts/attention')
  @Allow(['finance'])
  @Operation('Count the advertisers that cannot be invoiced', { gives: AccountAttentionResponse })
  async accounts(): Promise<AccountAttentionResponse> {
    const held = await this.queries.execute(new CountHeldAdvertisers());
    return { held: toCountedResponse(held, showHeld) };
  }
}
