import { StreamableFile } from '@nestjs/common';
import type { Invoice } from '../../domain/invoicing/invoice';

export const PDF = 'application/pdf';
export const XML = 'application/xml';

// Imported on first use, so that a server that makes no documents never loads their libraries.
export async function downloadPdf(invoice: Invoice): Promise<StreamableFile> {
  const { renderPdf } = await import('./pdf.js');
  return attachment(await renderPdf(invoice), PDF, `${invoice.number}.pdf`);
}

export async function downloadUbl(invoice: Invoice): Promise<StreamableFile> {
  const { renderUbl } = await import('./ubl.js');
  return attachment(renderUbl(invoice), XML, `${invoice.number}.xml`);
}

/** A number's prefix may hold slashes, start with a dot, and be in any script. */
function attachment(bytes: Buffer, type: string, wantedName: string): StreamableFile {
  const name = wantedName.replace(/[^\p{L}\p{N}._-]/gu, '-').replace(/^[.-]+/, '');
  const fallback = name.replace(/[^\w.-]/gu, '_');
  const disposition = `attachment; filename="${fallback}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  return new StreamableFile(bytes, { type, disposition });
}
