import { Readable } from 'node:stream';
import type { Caller, Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  Operation,
  READERS,
  reportColumnsOf,
  ReportSender,
} from '@adtill/platform';
import { Controller, Get, Query, Res, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import type { OpenItems } from '../../invoicing/domain/open-items';
import { Downloads } from '../../invoicing/presentation/documents/download';
import { GetOpenItems } from '../application/get-open-items';
import { GetOpenItemsLetter } from '../application/get-open-items-letter';
import {
  OpenItemResponse,
  OpenItemsQuery,
  OpenItemsResponse,
  showOpenItems,
} from './open-items.dto';

@Controller('api/v1/advertisers/:advertiser_id/open-items')
export class OpenItemsController {
  constructor(
    private readonly queries: QueryBus,
    private readonly sender: ReportSender,
    private readonly downloads: Downloads,
  ) {}

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List an advertiser’s unpaid invoices', {
    gives: OpenItemsResponse,
    csv: true,
    pdf: true,
    refuses: [409],
  })
  async get(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() { format }: OpenItemsQuery,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OpenItemsResponse | StreamableFile> {
    if (format === 'pdf') {
      return this.downloads.render(caller, async () => {
        const letter = await this.queries.execute(new GetOpenItemsLetter({ advertiserId }));
        this.sender.stateLag(reply);
        return { task: { format, letter }, name: fileNameOf(advertiserId, letter) };
      });
    }
    const openItems = await this.queries.execute(new GetOpenItems({ advertiserId }));
    const shown = showOpenItems(advertiserId, openItems);
    if (format !== 'csv') return { ...shown, max_lag_ms: this.sender.stateLag(reply) };
    return this.sender.send(
      reply,
      { columns: reportColumnsOf(OpenItemResponse), rows: Readable.from([shown.data]) },
      { format, fileName: fileNameOf(advertiserId, openItems) },
    );
  }
}

function fileNameOf(advertiserId: Id, { asOf }: OpenItems): string {
  return `open-items-${advertiserId}-${asOf}`;
}
