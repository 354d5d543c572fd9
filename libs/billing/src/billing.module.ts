import {
  ContextStorage,
  outboxProviders,
  PublicAddress,
  type AddressOptions,
} from '@adtill/platform';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { BillingFacade } from './billing.facade';
import { BillingPort } from './billing.port';
import { AccountsController } from './presentation/accounts/accounts.controller';
import { BooksController } from './presentation/books/books.controller';
import { EventsController } from './presentation/charging/events.controller';
import { DocumentsController } from './presentation/documents/documents.controller';
import { FundsController } from './presentation/funds/funds.controller';
import { ClosingSchedule } from './presentation/invoicing/close-months.job';
import { InvoicesController } from './presentation/invoicing/invoices.controller';
import { SellerController } from './presentation/invoicing/seller.controller';
import { ReportsController } from './presentation/reports/reports.controller';
import { ReversalsController } from './presentation/reversals/reversals.controller';
import { EligibilityController } from './presentation/serving/eligibility.controller';
import { LinkSecretController } from './presentation/serving/link-secret.controller';
import { LinksController } from './presentation/serving/links.controller';
import { accountsProviders } from './providers/accounts.providers';
import { booksProviders } from './providers/books.providers';
import { campaignsProviders } from './providers/campaigns.providers';
import { chargingProviders } from './providers/charging.providers';
import { fundsProviders } from './providers/funds.providers';
import { invoicingProviders } from './providers/invoicing.providers';
import { receiptsProviders } from './providers/receipts.providers';
import { reportsProviders } from './providers/reports.providers';
import { reversalsProviders } from './providers/reversals.providers';
import { servingProviders } from './providers/serving.providers';
import { verificationProviders } from './providers/verification.providers';
import { billingStorage, outbox } from './store/tables';

export interface BillingOptions extends AddressOptions {
  readonly closeAfterDays?: number | null;
}

@Global()
@Module({
  controllers: [
    AccountsController,
    EventsController,
    ReportsController,
    BooksController,
    EligibilityController,
    LinksController,
    LinkSecretController,
    FundsController,
    InvoicesController,
    DocumentsController,
    SellerController,
    ReversalsController,
  ],
  providers: [
    { provide: ContextStorage, useValue: billingStorage },
    ...outboxProviders(outbox),
    { provide: BillingPort, useClass: BillingFacade },
    ...accountsProviders,
    ...campaignsProviders,
    ...receiptsProviders,
    ...chargingProviders,
    ...servingProviders,
    ...reportsProviders,
    ...booksProviders,
    ...fundsProviders,
    ...invoicingProviders,
    ...reversalsProviders,
    ...verificationProviders,
  ],
  exports: [BillingPort],
})
export class BillingModule {
  static register({ closeAfterDays = null, ...links }: BillingOptions): DynamicModule {
    return {
      module: BillingModule,
      providers: [
        { provide: PublicAddress, useValue: new PublicAddress(links) },
        { provide: ClosingSchedule, useValue: new ClosingSchedule(closeAfterDays) },
      ],
    };
  }
}
