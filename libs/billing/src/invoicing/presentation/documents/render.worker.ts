import type { Invoice } from '../../domain/invoice';
import type { OpenItemsLetter } from '../../domain/open-items';
import { renderOpenItemsPdf } from './open-items-pdf';
import { renderPdf } from './pdf';
import { undrawableIn } from './text-runs';
import { renderUbl } from './ubl';
import type { UblProfile } from './ubl-profiles';

export type DocumentFormat = 'pdf' | 'ubl';

export type RenderTask = InvoiceTask | { readonly format: 'pdf'; readonly letter: OpenItemsLetter };

interface InvoiceTask {
  readonly format: DocumentFormat;
  readonly invoice: Invoice;
  readonly profile?: UblProfile | null;
}

/** What a thread of the pool runs. Only such a thread loads the fonts and the libraries. */
export function render(task: RenderTask): Buffer | Promise<Buffer> {
  if ('letter' in task) return renderOpenItemsPdf(task.letter);
  const { format, invoice, profile } = task;
  return format === 'pdf' ? renderPdf(invoice) : renderUbl(invoice, profile);
}

/** For each text, the characters that no font has. */
export function findUndrawable(texts: readonly string[]): string[][] {
  return texts.map(undrawableIn);
}
