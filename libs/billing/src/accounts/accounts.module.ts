import { Module } from '@nestjs/common';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { AccountDetailsReader } from './application/account-details-reader';
import { AccountSettingsWriter } from './application/account-settings-writer';
import { ApplySellerRateHandler } from './application/apply-seller-rate';
import { BillingDetailsWriter } from './application/billing-details-writer';
import { ChangeAccountHandler } from './application/change-account';
import { GetAccountHandler } from './application/get-account';
import { GetAccountFactsHandler } from './application/get-account-facts';
import { GetAddresseesHandler } from './application/get-addressees';
import { ListAccountsHandler } from './application/list-accounts';
import { AccountListController } from './presentation/account-list.controller';
import { AccountsController } from './presentation/accounts.controller';
import { SellerRateController } from './presentation/seller-rate.controller';

/** An account's credit, tax and billing details, as finance reads and sets them. */
@Module({
  imports: [LedgerModule, InvoicingModule, OutboxModule],
  controllers: [AccountListController, AccountsController, SellerRateController],
  providers: [
    AccountDetailsReader,
    AccountSettingsWriter,
    ApplySellerRateHandler,
    BillingDetailsWriter,
    ChangeAccountHandler,
    GetAccountFactsHandler,
    GetAccountHandler,
    GetAddresseesHandler,
    ListAccountsHandler,
  ],
  exports: [BillingDetailsWriter],
})
export class AccountsModule {}
