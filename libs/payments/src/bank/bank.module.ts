import { Module, type DynamicModule } from '@nestjs/common';
import { OutboxModule } from '../outbox.module';
import { AssignLineHandler } from './application/assign-line';
import { BankStore } from './application/bank.store';
import { BillingLookup } from './application/billing-lookup';
import { GetLineHandler } from './application/get-line';
import { IgnoreLineHandler } from './application/ignore-line';
import { ImportStatementHandler } from './application/import-statement';
import { LineSettler } from './application/line-settler';
import { CountUnmatchedLinesHandler } from './application/count-unmatched-lines';
import { ListLinesHandler } from './application/list-lines';
import { ListStatementsHandler } from './application/list-statements';
import { ReopenLineHandler } from './application/reopen-line';
import { SettleLinesHandler } from './application/settle-lines';
import { VerifyBankLinesHandler } from './application/verify-bank-lines';
import { BankLinesController } from './presentation/bank-lines.controller';
import { BankStatementsController } from './presentation/bank-statements.controller';
import { ImportBankCli } from './presentation/import-bank.cli';
import { SettleBankLinesJob } from './presentation/settle-bank-lines.job';
import { PgBankStore } from './store/pg-bank.store';

@Module({
  imports: [OutboxModule],
  controllers: [BankStatementsController, BankLinesController],
  providers: [
    { provide: BankStore, useClass: PgBankStore },
    BillingLookup,
    LineSettler,
    ImportStatementHandler,
    ListStatementsHandler,
    CountUnmatchedLinesHandler,
    ListLinesHandler,
    GetLineHandler,
    AssignLineHandler,
    IgnoreLineHandler,
    ReopenLineHandler,
    SettleLinesHandler,
    VerifyBankLinesHandler,
    SettleBankLinesJob,
    ImportBankCli,
  ],
})
export class BankModule {
  static register({ billing }: { billing: DynamicModule }): DynamicModule {
    return { module: BankModule, imports: [billing] };
  }
}
