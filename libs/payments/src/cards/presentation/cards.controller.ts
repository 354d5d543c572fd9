import { optional, parseId, type Caller, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  Operation,
  PublicAddress,
  READERS,
  RepeatableOperation,
  type Repeatable,
} from '@adtill/platform';
import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { CreateCheckout } from '../application/create-checkout';
import { GetCard } from '../application/get-card';
import { RemoveCard } from '../application/remove-card';
import { ConsentToTopUps } from '../application/top-ups/consent-to-top-ups';
import { GetAutoTopUp } from '../application/top-ups/get-auto-top-up';
import { TurnOffTopUps } from '../application/top-ups/turn-off-top-ups';
import { CardPaymentResponse, CreateCheckoutRequest, showCardPayment } from './card-payment.dto';
import {
  AutoTopUpRequest,
  AutoTopUpResponse,
  CardResponse,
  showAutoTopUp,
  showCard,
} from './card.dto';

@Controller('api/v1/advertisers/:advertiser_id')
export class CardsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly address: PublicAddress,
  ) {}

  @Post('checkouts')
  @Allow(['finance', 'manager'], { advertiserScoped: true })
  @RepeatableOperation(
    'Get a page on which to add funds or pay an invoice by card',
    CardPaymentResponse,
  )
  async checkOut(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: CreateCheckoutRequest,
    @CurrentCaller() caller: Caller,
    @Req() { socket }: FastifyRequest,
  ): Promise<Repeatable<CardPaymentResponse>> {
    const { payment, isRepeat } = await this.commands.execute(
      new CreateCheckout({
        caller,
        advertiserId,
        amount: body.amount ?? null,
        invoiceId: optional(body.invoice_id, parseId),
        saveCard: body.save_card ?? false,
        returnUrl: body.return_url ?? null,
        consoleUrl: this.address.at(socket.localPort),
      }),
    );
    return { response: showCardPayment(payment), isRepeat };
  }

  @Get('card')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Get whether cards are accepted, and the saved card', { gives: CardResponse })
  async card(@IdParam('advertiser_id') advertiserId: Id): Promise<CardResponse> {
    return showCard(await this.queries.execute(new GetCard({ advertiserId })));
  }

  @Delete('card')
  @Allow(['finance', 'manager'], { advertiserScoped: true })
  @Operation('Remove the saved card, and turn automatic top-up off')
  removeCard(@IdParam('advertiser_id') advertiserId: Id): Promise<void> {
    return this.commands.execute(new RemoveCard({ advertiserId }));
  }

  @Get('auto-top-up')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Get the automatic top-up', { gives: AutoTopUpResponse })
  async autoTopUp(@IdParam('advertiser_id') advertiserId: Id): Promise<AutoTopUpResponse> {
    return showAutoTopUp(await this.queries.execute(new GetAutoTopUp({ advertiserId })));
  }

  @Put('auto-top-up')
  @Allow(['manager'], { advertiserScoped: true })
  @Operation('Consent to automatic top-up, as the advertiser or on its behalf as an admin', {
    gives: AutoTopUpResponse,
    refuses: [409],
  })
  async consent(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: AutoTopUpRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<AutoTopUpResponse> {
    await this.commands.execute(
      new ConsentToTopUps({ advertiserId, draft: body.toDraft(), caller }),
    );
    return this.autoTopUp(advertiserId);
  }

  @Delete('auto-top-up')
  @Allow(['finance', 'manager'], { advertiserScoped: true })
  @Operation('Turn automatic top-up off')
  turnOff(@IdParam('advertiser_id') advertiserId: Id): Promise<void> {
    return this.commands.execute(new TurnOffTopUps({ advertiserId }));
  }
}
