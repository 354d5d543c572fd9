import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { BookCardAdjustmentsHandler } from './application/book-card-adjustments';
import { BookPaymentsHandler } from './application/book-payments';
import { ChargeFeeHandler } from './application/charge-fee';
import { CountRefundsAndWriteOffsHandler } from './application/count-refunds-and-write-offs';
import { ExpirePromoCreditsHandler } from './application/expire-promo-credits';
import { FindVoidedPaymentsHandler } from './application/find-voided-payments';
import { GetInvoicesDueHandler } from './application/get-invoices-due';
import { GrantPromoCreditHandler } from './application/grant-promo-credit';
import { ListCardMovementsHandler } from './application/list-card-movements';
import { ListMovementsHandler } from './application/list-movements';
import { ListRecordedPaymentsHandler } from './application/list-recorded-payments';
import { MatchWordsHandler } from './application/match-words';
import { MovementRecorder } from './application/movement-recorder';
import { MovementViews } from './application/movement-views';
import { MovementStore } from './application/movement.store';
import { RecordPaymentHandler } from './application/record-payment';
import { RecordRefundHandler } from './application/record-refund';
import { VoidMovementHandler } from './application/void-movement';
import { VoidPaymentsHandler } from './application/void-payments';
import { ExpirePromoCreditsJob } from './presentation/expire-promo-credits.job';
import { FundsController } from './presentation/funds.controller';
import { PaymentBatchController } from './presentation/payment-batch.controller';
import { PgMovementStore } from './store/pg-movement.store';

/** Payments, refunds, promotional credit and fees. */
@Module({
  imports: [CampaignsModule, LedgerModule, InvoicingModule, OutboxModule],
  controllers: [FundsController, PaymentBatchController],
  providers: [
    { provide: MovementStore, useClass: PgMovementStore },
    BookCardAdjustmentsHandler,
    BookPaymentsHandler,
    ChargeFeeHandler,
    CountRefundsAndWriteOffsHandler,
    ExpirePromoCreditsHandler,
    FindVoidedPaymentsHandler,
    GetInvoicesDueHandler,
    GrantPromoCreditHandler,
    ListCardMovementsHandler,
    ListMovementsHandler,
    ListRecordedPaymentsHandler,
    MatchWordsHandler,
    MovementRecorder,
    MovementViews,
    RecordPaymentHandler,
    RecordRefundHandler,
    VoidMovementHandler,
    VoidPaymentsHandler,
    ExpirePromoCreditsJob,
  ],
  exports: [MovementStore, MovementRecorder],
})
export class FundsModule {}
