import { parsePeriod, type Id } from '@adtill/kernel';
import { Allow, IdParam, Operation, READERS, ReportSender } from '@adtill/platform';
import { Controller, Get, Query, Res, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { ReportJournal } from '../application/report-journal';
import { ReportReceivables } from '../application/report-receivables';
import { ReportStatement } from '../application/report-statement';
import { ReportTrialBalance } from '../application/report-trial-balance';
import { BooksQuery } from './books-request.dto';
import { fileNameOf } from './file-name';
import { JournalResponse, showJournal } from './journal.dto';
import { ReceivablesResponse, showReceivables } from './receivables.dto';
import { showStatement, StatementQuery, StatementResponse } from './statement.dto';
import { showTrialBalance, TrialBalanceResponse } from './trial-balance.dto';

@Controller('api/v1')
export class BooksController {
  constructor(
    private readonly queries: QueryBus,
    private readonly sender: ReportSender,
  ) {}

  @Get('advertisers/:advertiser_id/statement')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Get an advertiser’s statement', { gives: StatementResponse, csv: true })
  async statement(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: StatementQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const lines = await this.queries.execute(
      new ReportStatement({ advertiserId, period, withInvoices: query.invoices ?? false }),
    );
    return this.sender.send(reply, showStatement(lines), {
      format: query.format ?? 'json',
      fileName: fileNameOf(`statement-${advertiserId}`, period),
    });
  }

  @Get('reports/receivables')
  @Allow(READERS)
  @Operation('Report unpaid invoices by age', { gives: ReceivablesResponse, csv: true })
  async receivables(
    @Query() query: BooksQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const lines = await this.queries.execute(new ReportReceivables({ period }));
    return this.sender.send(reply, showReceivables(lines), {
      format: query.format ?? 'json',
      fileName: fileNameOf('receivables', period),
    });
  }

  @Get('reports/trial-balance')
  @Allow(READERS)
  @Operation('Report the trial balance', { gives: TrialBalanceResponse, csv: true })
  async trialBalance(
    @Query() query: BooksQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const lines = await this.queries.execute(new ReportTrialBalance({ period }));
    return this.sender.send(reply, showTrialBalance(lines), {
      format: query.format ?? 'json',
      fileName: fileNameOf('trial-balance', period),
    });
  }

  @Get('reports/journal')
  @Allow(READERS)
  @Operation('Export the journal', { gives: JournalResponse, csv: true })
  async journal(
    @Query() query: BooksQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const lines = await this.queries.execute(new ReportJournal({ period }));
    return this.sender.send(reply, showJournal(lines), {
      format: query.format ?? 'json',
      fileName: fileNameOf('journal', period),
    });
  }
}
