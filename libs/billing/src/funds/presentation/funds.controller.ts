import { parseId, type Id, type Page } from '@adtill/kernel';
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
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type { MovementKind } from '../../ledger/domain/movement';
import { VoidRequest } from '../../ledger/presentation/amount-request.dto';
import { ReferencePageQuery } from '../../ledger/presentation/reference-page-query.dto';
import { ChargeFee } from '../application/charge-fee';
import { GrantPromoCredit } from '../application/grant-promo-credit';
import { ListMovements } from '../application/list-movements';
import type { Entered } from '../application/movement-recorder';
import type { MovementView } from '../application/movement-views';
import { RecordPayment } from '../application/record-payment';
import { RecordRefund } from '../application/record-refund';
import { VoidMovement } from '../application/void-movement';
import {
  ChargeFeeRequest,
  GrantPromoCreditRequest,
  RecordPaymentRequest,
  RecordRefundRequest,
} from './funds-request.dto';
import {
  FeeResponse,
  PaymentResponse,
  PromoCreditResponse,
  RefundResponse,
  showFee,
  showPayment,
  showPromoCredit,
  showRefund,
} from './funds-response.dto';

@Controller('api/v1/advertisers/:advertiser_id')
export class FundsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('payments')
  @Allow(['finance'])
  @RepeatableOperation('Record a payment', PaymentResponse)
  pay(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: RecordPaymentRequest,
  ): Promise<Repeatable<PaymentResponse>> {
    const input = {
      advertiserId,
      draft: body.toDraft(),
      rejectIfImported: body.reject_if_imported,
    };
    return this.enter(new RecordPayment(input), showPayment);
  }

  @Post('payments/:payment_id/void')
  @Allow(['finance'])
  @Operation('Void a mistyped payment, or record a chargeback', {
    gives: PaymentResponse,
    refuses: [409],
  })
  async voidPayment(
    @IdParam('advertiser_id') advertiserId: Id,
    @IdParam('payment_id') id: Id,
    @Body() { reason }: VoidRequest,
  ): Promise<PaymentResponse> {
    const input = { advertiserId, kind: 'payment', id, reason } as const;
    return showPayment(await this.commands.execute(new VoidMovement(input)));
  }

  @Post('refunds')
  @Allow(['finance'])
  @RepeatableOperation('Record a refund of unused cash', RefundResponse)
  refund(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: RecordRefundRequest,
  ): Promise<Repeatable<RefundResponse>> {
    return this.enter(new RecordRefund({ advertiserId, draft: body.toDraft() }), showRefund);
  }

  @Post('promo-credits')
  @Allow(['finance'])
  @RepeatableOperation('Grant promotional credit', PromoCreditResponse)
  grant(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: GrantPromoCreditRequest,
  ): Promise<Repeatable<PromoCreditResponse>> {
    return this.enter(
      new GrantPromoCredit({ advertiserId, draft: body.toDraft() }),
      showPromoCredit,
    );
  }

  @Post('promo-credits/:credit_id/void')
  @Allow(['finance'])
  @Operation('Void what is left of a promotional credit', {
    gives: PromoCreditResponse,
    refuses: [409],
  })
  async voidPromoCredit(
    @IdParam('advertiser_id') advertiserId: Id,
    @IdParam('credit_id') id: Id,
    @Body() { reason }: VoidRequest,
  ): Promise<PromoCreditResponse> {
    const input = { advertiserId, kind: 'promo_credit', id, reason } as const;
    return showPromoCredit(await this.commands.execute(new VoidMovement(input)));
  }

  @Post('fees')
  @Allow(['finance'])
  @RepeatableOperation('Charge a flat fee', FeeResponse)
  chargeFee(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: ChargeFeeRequest,
  ): Promise<Repeatable<FeeResponse>> {
    const input = { advertiserId, draft: body.toDraft(), invoiceNow: body.invoice_now ?? false };
    return this.enter(new ChargeFee(input), showFee);
  }

  @Post('fees/:fee_id/void')
  @Allow(['finance'])
  @Operation('Void a fee that is not yet invoiced', { gives: FeeResponse, refuses: [409] })
  async voidFee(
    @IdParam('advertiser_id') advertiserId: Id,
    @IdParam('fee_id') id: Id,
    @Body() { reason }: VoidRequest,
  ): Promise<FeeResponse> {
    const input = { advertiserId, kind: 'fee', id, reason } as const;
    return showFee(await this.commands.execute(new VoidMovement(input)));
  }

  @Get('payments')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List payments', { gives: PageOf(PaymentResponse) })
  async payments(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: ReferencePageQuery,
  ): Promise<PageResponse<PaymentResponse>> {
    return toPageResponse(await this.list(advertiserId, 'payment', query), showPayment);
  }

  @Get('refunds')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List refunds', { gives: PageOf(RefundResponse) })
  async refunds(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: ReferencePageQuery,
  ): Promise<PageResponse<RefundResponse>> {
    return toPageResponse(await this.list(advertiserId, 'refund', query), showRefund);
  }

  @Get('promo-credits')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List promotional credits', { gives: PageOf(PromoCreditResponse) })
  async promoCredits(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: ReferencePageQuery,
  ): Promise<PageResponse<PromoCreditResponse>> {
    return toPageResponse(await this.list(advertiserId, 'promo_credit', query), showPromoCredit);
  }

  @Get('fees')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List fees', { gives: PageOf(FeeResponse) })
  async fees(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: ReferencePageQuery,
  ): Promise<PageResponse<FeeResponse>> {
    return toPageResponse(await this.list(advertiserId, 'fee', query), showFee);
  }

  private async enter<T>(
    command: Command<Entered>,
    show: (view: Entered) => T,
  ): Promise<Repeatable<T>> {
    const entered = await this.commands.execute(command);
    return { response: show(entered), isRepeat: entered.isRepeat };
  }

  private list(
    advertiserId: Id,
    kind: MovementKind,
    query: ReferencePageQuery,
  ): Promise<Page<MovementView>> {
    const filter = { kind, reference: query.toReference() };
    return this.queries.execute(
      new ListMovements({ advertiserId, filter, page: query.toPage(parseId) }),
    );
  }
}
