import type { Invoice } from '../../domain/invoice';
import { renderPdf } from './pdf';
import { renderUbl } from './ubl';

export type DocumentFormat = 'pdf' | 'ubl';

export interface RenderTask {
  readonly format: DocumentFormat;
  readonly invoice: Invoice;
}

/** What a thread of the pool runs. Only such a thread loads the fonts and the libraries. */
export function render({ format, invoice }: RenderTask): Buffer | Promise<Buffer> {
  return format === 'pdf' ? renderPdf(invoice) : renderUbl(invoice);
}
