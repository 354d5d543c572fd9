import { ContextStorage } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { BankModule } from './bank/bank.module';
import { CardsModule, type CardSettings } from './cards/cards.module';
import { OutboxModule } from './outbox.module';
import { PaymentsFacade } from './payments.facade';
import { PaymentsPort } from './payments.port';
import { paymentsStorage } from './payments.storage';

export type StripeSettings = NonNullable<CardSettings['stripe']>;

@Module({
  imports: [OutboxModule],
  providers: [
    { provide: ContextStorage, useValue: paymentsStorage },
    { provide: PaymentsPort, useClass: PaymentsFacade },
  ],
  exports: [PaymentsPort],
})
export class PaymentsModule {
  static register({ billing }: { billing: DynamicModule }, settings: CardSettings): DynamicModule {
    return {
      module: PaymentsModule,
      imports: [CardsModule.register({ billing }, settings), BankModule.register({ billing })],
    };
  }
}
