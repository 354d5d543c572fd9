import { once } from 'node:events';
import { Readable } from 'node:stream';
import { required } from '@adtill/kernel';
import { Injectable, StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AbandonedError, CancellableRead } from '../database/cancellable-read';
import { DatabaseSettings } from '../database/settings';
import { Logger } from '../logger';
import type { Report, ReportRow } from './report';
import { formatReport } from './report-formats';
import { MAX_LAG_HEADER } from './report-response';

export const DOWNLOAD_FORMATS = ['json', 'csv'] as const;
export type DownloadFormat = (typeof DOWNLOAD_FORMATS)[number];

interface Download {
  readonly format: DownloadFormat;
  /** Without an extension, and never a user's text. */
  readonly fileName: string;
}

/** Streams a report to an HTTP client, as fast as that client takes it. */
@Injectable()
export class ReportSender {
  constructor(
    private readonly settings: DatabaseSettings,
    private readonly logger: Logger,
  ) {}

  /** Waits for the first rows, so that a failure up to then is an ordinary error response. */
  async send<Row extends ReportRow<Row>>(
    reply: FastifyReply,
    report: Report<Row>,
    { format, fileName }: Download,
  ): Promise<StreamableFile> {
    const giveUp = (): void => void body.destroy(new Error('The client read too slowly'));
    const chunks = formatReport(report, format, currentReading());
    const body: Readable = Readable.from(this.timed(chunks, giveUp), { objectMode: false });
    await once(body, 'readable');
    this.stateLag(reply);
    body.on('error', (err) => {
      if (err instanceof AbandonedError) return;
      this.logger.warn({ err, request_id: reply.request.id }, 'report cut short');
      // To HTTP/1.0, which some proxies speak, an orderly close would be the end of the file.
      reply.raw.socket?.resetAndDestroy();
    });
    return new StreamableFile(body, {
      type: format === 'csv' ? 'text/csv; charset=utf-8' : 'application/json; charset=utf-8',
      disposition: format === 'csv' ? `attachment; filename="${fileName}.csv"` : undefined,
    });
  }

  /** For a report that has been read: sets the header, and gives the same for a JSON body. */
  stateLag(reply: FastifyReply): number {
    const { maxLagMs } = currentReading();
    reply.header(MAX_LAG_HEADER, maxLagMs);
    return maxLagMs;
  }

  /** A database connection is held while the client reads, so the waits for it are bounded. */
  private async *timed(chunks: AsyncIterable<string>, giveUp: () => void): AsyncGenerator<string> {
    const { stallTimeoutMs, clientTimeoutMs } = this.settings.reports;
    let leftMs = clientTimeoutMs;
    for await (const chunk of chunks) {
      const startMs = performance.now();
      const timer = setTimeout(giveUp, Math.max(0, Math.min(stallTimeoutMs, leftMs)));
      try {
        yield chunk;
      } finally {
        clearTimeout(timer);
      }
      leftMs -= performance.now() - startMs;
    }
  }
}

function currentReading(): CancellableRead {
  return required(CancellableRead.current, 'a GET request');
}
