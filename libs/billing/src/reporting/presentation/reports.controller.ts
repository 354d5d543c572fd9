import { mapBatches, type Caller, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  Field,
  IdParam,
  Operation,
  PageOf,
  READERS,
  reportColumnsOf,
  ReportResponse,
  ReportSender,
  toPageResponse,
} from '@adtill/platform';
import { Controller, Get, Query, Res, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { IntersectionType } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ExportEvents } from '../application/export-events';
import { ListEvents } from '../application/list-events';
import { ReportSpend } from '../application/report-spend';
import { parseEventPosition } from '../domain/event-position';
import { ChargeResponse, showCharge } from './charge.dto';
import { EventLogQuery } from './event-log.dto';
import { fileNameOf } from './file-name';
import { showSpend, SpendQuery, SpendReportResponse } from './spend.dto';

class ChargePage extends IntersectionType(PageOf(ChargeResponse), ReportResponse) {
  @Field('text', {
    nullable: true,
    description: 'The last month whose archived events this list lacks.',
  })
  archived_through!: string | null;
}

@Controller('api/v1')
export class ReportsController {
  constructor(
    private readonly queries: QueryBus,
    private readonly sender: ReportSender,
  ) {}

  @Get('reports/spend')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Report spend and results', { gives: SpendReportResponse, csv: true })
  async spend(
    @Query() query: SpendQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const question = query.toQuestion();
    const lines = await this.queries.execute(new ReportSpend({ question, caller }));
    return this.sender.send(reply, showSpend(question, lines), {
      format: query.format ?? 'json',
      fileName: fileNameOf('spend', question.period),
    });
  }

  @Get('campaigns/:id/events')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List or export a campaign’s events', { gives: ChargePage, csv: true, refuses: [409] })
  async events(
    @IdParam('id') campaignId: Id,
    @Query() query: EventLogQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ChargePage | StreamableFile> {
    const asked = { campaignId, filter: query.toFilter(), caller };
    const page = query.toPage(parseEventPosition);
    if (query.format !== 'csv') {
      const listed = await this.queries.execute(new ListEvents({ ...asked, page }));
      return {
        ...toPageResponse(listed, showCharge),
        archived_through: listed.archivedThrough,
        max_lag_ms: this.sender.stateLag(reply),
      };
    }
    const charges = await this.queries.execute(new ExportEvents({ ...asked, order: page.order }));
    return this.sender.send(
      reply,
      { columns: reportColumnsOf(ChargeResponse), rows: mapBatches(charges, showCharge) },
      { format: 'csv', fileName: fileNameOf(`events-${campaignId}`, asked.filter.period) },
    );
  }
}
