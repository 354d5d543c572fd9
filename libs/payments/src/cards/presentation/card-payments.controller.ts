import { parseId, type Caller, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  NoBody,
  Operation,
  PageOf,
  READERS,
  toCountedResponse,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CountUnbookedPayments } from '../application/count-unbooked-payments';
import { CheckCardPayment } from '../application/check-card-payment';
import { GetCardPayment } from '../application/get-card-payment';
import { ListCardPayments } from '../application/list-card-payments';
import { asStripe } from './as-stripe';
import {
  CardPaymentAttentionResponse,
  CardPaymentResponse,
  ListCardPaymentsQuery,
  showCardPayment,
} from './card-payment.dto';

@Controller('api/v1/card-payments')
export class CardPaymentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List checkouts and automatic top-ups', { gives: PageOf(CardPaymentResponse) })
  async list(
    @Query() query: ListCardPaymentsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PageResponse<CardPaymentResponse>> {
    const input = { caller, filter: query.toFilter(), page: query.toPage(parseId) };
    return toPageResponse(await this.queries.execute(new ListCardPayments(input)), showCardPayment);
  }

  @Get('attention')
  @Allow(READERS)
  @Operation('Count the card payments that could not be booked', {
    gives: CardPaymentAttentionResponse,
  })
  async attention(): Promise<CardPaymentAttentionResponse> {
    const found = await this.queries.execute(new CountUnbookedPayments());
    return { not_booked: toCountedResponse(found, showCardPayment) };
  }

  @Get(':id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Get a card payment, with its refunds and disputes', { gives: CardPaymentResponse })
  async get(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<CardPaymentResponse> {
    return showCardPayment(await this.queries.execute(new GetCardPayment({ caller, id })));
  }

  @Post(':id/check')
  @Allow(['finance', 'manager'], { advertiserScoped: true })
  @NoBody()
  @Operation('Ask Stripe about a card payment now, and book what it says', {
    gives: CardPaymentResponse,
    refuses: [409],
  })
  async check(
    @IdParam('id') id: Id,
    @CurrentCaller() caller: Caller,
  ): Promise<CardPaymentResponse> {
    return showCardPayment(
      await asStripe(() => this.commands.execute(new CheckCardPayment({ caller, id }))),
    );
  }
}
