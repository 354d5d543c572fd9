import type { Caller } from '@adtill/kernel';
import { CancellableRead, KeyedMutex } from '@adtill/platform';
import { Injectable, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { GetInvoice } from '../../application/get-invoice';
import { GetRoutedInvoice } from '../../application/get-routed-invoice';
import { assertOwn } from '../../domain/invoice';
import { renderInPool } from './render-pool';
import type { DocumentFormat, RenderTask } from './render.worker';
import type { UblProfile } from './ubl-profiles';
import { assertFitsUbl } from './ubl-requirements';

export const PDF = 'application/pdf';
export const XML = 'application/xml';

export const FILES = { pdf: { type: PDF, extension: 'pdf' }, ubl: { type: XML, extension: 'xml' } };

/**
 * Each requester renders one document at a time, so that a flood of downloads delays only its
 * sender. An invoice is read just before it is rendered, so a waiting download holds no memory for
 * it.
 */
@Injectable()
export class Downloads {
  private readonly byRequester = new KeyedMutex({ maxWaiting: 100, maxWaitMs: 60_000 });

  constructor(private readonly queries: QueryBus) {}

  download(
    format: DocumentFormat,
    wanted: GetInvoice['input'],
    profile: UblProfile | null = null,
  ): Promise<StreamableFile> {
    return this.render(wanted.caller, async () => {
      const issued = await this.queries.execute(new GetInvoice(wanted));
      assertOwn(issued.invoice, 'Adtill has no document for it');
      const invoice = profile
        ? await this.queries.execute(new GetRoutedInvoice(issued))
        : issued.invoice;
      if (format === 'ubl') assertFitsUbl(invoice, profile);
      return { task: { format, invoice, profile }, name: invoice.number };
    });
  }

  /** Calls `read` when it is the caller's turn. The name has no extension. */
  render(
    caller: Caller,
    read: () => Promise<{ task: RenderTask; name: string }>,
  ): Promise<StreamableFile> {
    const hangUp = CancellableRead.current?.hangUp;
    const busyMessage = 'Too many of your documents are waiting to be made; try again shortly';
    return this.byRequester.take({ key: requesterOf(caller), busyMessage, hangUp }, async () => {
      const { task, name } = await read();
      const { type, extension } = FILES[task.format];
      return attachment(await renderInPool(task, hangUp), type, `${name}.${extension}`);
    });
  }
}

/** All keys and users of one advertiser count as one. */
function requesterOf({ advertiserId, actor }: Caller): string {
  return advertiserId ?? actor;
}

/** A number's prefix may hold slashes, start with a dot, and be in any script. */
export function toFileName(wanted: string): string {
  return wanted.replace(/[^\p{L}\p{N}._-]/gu, '-').replace(/^[.-]+/, '');
}

function attachment(bytes: Buffer, type: string, wantedName: string): StreamableFile {
  const name = toFileName(wantedName);
  const fallback = name.replace(/[^\w.-]/gu, '_');
  const disposition = `attachment; filename="${fallback}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  return new StreamableFile(bytes, { type, disposition });
}
