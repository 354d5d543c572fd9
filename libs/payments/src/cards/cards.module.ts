import { RealClock } from '@adtill/kernel';
import { Database, Logger } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { OutboxModule } from '../outbox.module';
import { CardAcceptance } from './application/card-acceptance';
import { CardPaymentChecker } from './application/card-payment-checker';
import { CardPaymentStore } from './application/card-payment.store';
import { CardProcessor } from './application/card-processor';
import { CheckCardPaymentHandler } from './application/check-card-payment';
import { CheckDuePaymentsHandler } from './application/check-due-payments';
import { CreateCheckoutHandler } from './application/create-checkout';
import { EntryBooker } from './application/entry-booker';
import { GetCardHandler } from './application/get-card';
import { GetCardPaymentHandler } from './application/get-card-payment';
import { InstallationStore } from './application/installation.store';
import { CountUnbookedPaymentsHandler } from './application/count-unbooked-payments';
import { ListCardPaymentsHandler } from './application/list-card-payments';
import { NoticeRouter } from './application/notice-router';
import { ReadMissedNoticesHandler } from './application/read-missed-notices';
import { ReceiveNoticeHandler } from './application/receive-notice';
import { RemoveCardHandler } from './application/remove-card';
import { SavedCardStore } from './application/saved-card.store';
import { StripeCallLimit } from './application/stripe-call-limit';
import { AutoTopUpStore } from './application/top-ups/auto-top-up.store';
import { ConsentToTopUpsHandler } from './application/top-ups/consent-to-top-ups';
import { GetAutoTopUpHandler } from './application/top-ups/get-auto-top-up';
import { StartTopUpsHandler } from './application/top-ups/start-top-ups';
import { TopUpCharger } from './application/top-ups/top-up-charger';
import { TopUpFacts } from './application/top-ups/top-up-facts';
import { TopUpStopper } from './application/top-ups/top-up-stopper';
import { TurnOffTopUpsHandler } from './application/top-ups/turn-off-top-ups';
import { VerifyCardsHandler } from './application/verify-cards';
import { CardPaymentsController } from './presentation/card-payments.controller';
import { CardsController } from './presentation/cards.controller';
import { CheckDuePaymentsJob } from './presentation/check-due-payments.job';
import { ReadMissedNoticesJob } from './presentation/read-missed-notices.job';
import { StartTopUpsJob } from './presentation/start-top-ups.job';
import { StripeWebhookController } from './presentation/stripe-webhook.controller';
import { PgAutoTopUpStore } from './store/pg-auto-top-up.store';
import { PgCardPaymentStore } from './store/pg-card-payment.store';
import { PgInstallationStore } from './store/pg-installation.store';
import { PgSavedCardStore } from './store/pg-saved-card.store';
import type { StripeSettings } from './store/stripe-client';
import { StripeProcessor } from './store/stripe-processor';

export interface CardSettings {
  /** Null turns cards off. */
  readonly stripe: StripeSettings | null;
  readonly publicUrl: string | null;
}

/** Card payments through Stripe, with their refunds and disputes, and automatic top-up. */
@Module({
  imports: [OutboxModule],
  controllers: [CardPaymentsController, CardsController, StripeWebhookController],
  providers: [
    { provide: AutoTopUpStore, useClass: PgAutoTopUpStore },
    { provide: CardPaymentStore, useClass: PgCardPaymentStore },
    { provide: SavedCardStore, useClass: PgSavedCardStore },
    CardAcceptance,
    CardPaymentChecker,
    EntryBooker,
    NoticeRouter,
    StripeCallLimit,
    TopUpCharger,
    TopUpFacts,
    TopUpStopper,
    CheckCardPaymentHandler,
    CheckDuePaymentsHandler,
    ConsentToTopUpsHandler,
    CreateCheckoutHandler,
    GetAutoTopUpHandler,
    GetCardHandler,
    GetCardPaymentHandler,
    CountUnbookedPaymentsHandler,
    ListCardPaymentsHandler,
    ReadMissedNoticesHandler,
    ReceiveNoticeHandler,
    RemoveCardHandler,
    StartTopUpsHandler,
    TurnOffTopUpsHandler,
    VerifyCardsHandler,
    CheckDuePaymentsJob,
    ReadMissedNoticesJob,
    StartTopUpsJob,
  ],
})
export class CardsModule {
  static register(
    { billing }: { billing: DynamicModule },
    { stripe, publicUrl }: CardSettings,
  ): DynamicModule {
    return {
      module: CardsModule,
      imports: [billing],
      providers: [
        {
          provide: CardProcessor,
          inject: [RealClock, Logger],
          useFactory: (clock: RealClock, logger: Logger) =>
            new StripeProcessor(stripe, clock, logger),
        },
        {
          provide: InstallationStore,
          inject: [Database],
          useFactory: (db: Database) => new PgInstallationStore(db, publicUrl, stripe?.secretKey),
        },
      ],
    };
  }
}
