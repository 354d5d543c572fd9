import { ContextStorage } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { BankModule } from './bank/bank.module';
import { OutboxModule } from './outbox.module';
import { PaymentsFacade } from './payments.facade';
import { PaymentsPort } from './payments.port';
import { paymentsStorage } from './payments.storage';

@Module({
  imports: [OutboxModule],
  providers: [
    { provide: ContextStorage, useValue: paymentsStorage },
    { provide: PaymentsPort, useClass: PaymentsFacade },
  ],
  exports: [PaymentsPort],
})
export class PaymentsModule {
  static register({ billing }: { billing: DynamicModule }): DynamicModule {
    return { module: PaymentsModule, imports: [billing, BankModule.register({ billing })] };
  }
}
