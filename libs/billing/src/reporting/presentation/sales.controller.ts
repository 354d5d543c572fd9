import { parsePeriod } from '@adtill/kernel';
import { Allow, Operation, READERS, ReportSender } from '@adtill/platform';
import { Controller, Get, Query, Res, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { ReportReconciliation } from '../application/report-reconciliation';
import { ReportSales } from '../application/report-sales';
import { ReportTax } from '../application/report-tax';
import { BooksQuery } from './books-request.dto';
import { fileNameOf } from './file-name';
import { ReconciliationResponse, showReconciliation } from './reconciliation.dto';
import { SalesResponse, showSales, showTax, TaxReportResponse } from './sales.dto';

@Controller('api/v1/reports')
export class SalesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly sender: ReportSender,
  ) {}

  @Get('sales')
  @Allow(READERS)
  @Operation('Report invoices and credit notes, by date of issue', {
    gives: SalesResponse,
    csv: true,
  })
  async sales(
    @Query() query: BooksQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const sales = await this.queries.execute(new ReportSales({ period }));
    return this.sender.send(reply, showSales(sales), {
      format: query.format ?? 'json',
      fileName: fileNameOf('sales', period),
    });
  }

  @Get('tax')
  @Allow(READERS)
  @Operation('Report tax by category and rate, by date of issue', {
    gives: TaxReportResponse,
    csv: true,
  })
  async tax(
    @Query() query: BooksQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const totals = await this.queries.execute(new ReportTax({ period }));
    return this.sender.send(reply, showTax(totals), {
      format: query.format ?? 'json',
      fileName: fileNameOf('tax', period),
    });
  }

  @Get('reconciliation')
  @Allow(READERS)
  @Operation('Reconcile net sales with the trial balance', {
    gives: ReconciliationResponse,
    csv: true,
  })
  async reconciliation(
    @Query() query: BooksQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const period = parsePeriod(query);
    const rows = await this.queries.execute(new ReportReconciliation({ period }));
    return this.sender.send(reply, showReconciliation(rows), {
      format: query.format ?? 'json',
      fileName: fileNameOf('reconciliation', period),
    });
  }
}
