import { isRefusal } from '@adtill/kernel';
import type { RenderedDocument } from '../../../mailing.port';
import type { Invoice } from '../../domain/invoice';
import { FILES, toFileName } from './download';
import { renderInPool } from './render-pool';
import type { DocumentFormat } from './render.worker';
import { assertFitsUbl } from './ubl-requirements';

/** The same files as the downloads. The PDF is the invoice, so a lack of UBL does not hold it back. */
export async function renderAttachments(invoice: Invoice): Promise<RenderedDocument> {
  const ublProblem = ublProblemOf(invoice);
  const formats: DocumentFormat[] = ublProblem === null ? ['pdf', 'ubl'] : ['pdf'];
  const files = [];
  for (const format of formats) {
    const { type, extension } = FILES[format];
    const bytes = await renderInPool({ format, invoice });
    const name = toFileName(`${invoice.number}.${extension}`);
    files.push({ name, type, base64: bytes.toString('base64') });
  }
  return { files, ublProblem };
}

function ublProblemOf(invoice: Invoice): string | null {
  try {
    assertFitsUbl(invoice, null);
    return null;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}
