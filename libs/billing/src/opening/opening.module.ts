import { Module } from '@nestjs/common';
import { FundsModule } from '../funds/funds.module';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { EnterOpeningItemsHandler } from './application/enter-opening-items';
import { GetBooksStartHandler } from './application/get-books-start';
import { ListOpeningItemsHandler } from './application/list-opening-items';
import { OpeningItemStore } from './application/opening-item.store';
import { VoidOpeningItemHandler } from './application/void-opening-item';
import { OpeningItemsController } from './presentation/opening-items.controller';
import { PgOpeningItemStore } from './store/pg-opening-item.store';

/** Prepaid balances and unpaid invoices that were brought over from earlier books. */
@Module({
  imports: [LedgerModule, InvoicingModule, FundsModule],
  controllers: [OpeningItemsController],
  providers: [
    { provide: OpeningItemStore, useClass: PgOpeningItemStore },
    EnterOpeningItemsHandler,
    GetBooksStartHandler,
    ListOpeningItemsHandler,
    VoidOpeningItemHandler,
  ],
})
export class OpeningModule {}
