import type { Invoice } from '../../domain/invoice';
import { renderPdf } from './pdf';
import { undrawableIn } from './text-runs';
import { renderUbl } from './ubl';
import type { UblProfile } from './ubl-profiles';

export type DocumentFormat = 'pdf' | 'ubl';

export interface RenderTask {
  readonly format: DocumentFormat;
  readonly invoice: Invoice;
  readonly profile?: UblProfile | null;
}

/** What a thread of the pool runs. Only such a thread loads the fonts and the libraries. */
export function render({ format, invoice, profile }: RenderTask): Buffer | Promise<Buffer> {
  return format === 'pdf' ? renderPdf(invoice) : renderUbl(invoice, profile);
}

/** For each text, the characters that no font has. */
export function findUndrawable(texts: readonly string[]): string[][] {
  return texts.map(undrawableIn);
}
