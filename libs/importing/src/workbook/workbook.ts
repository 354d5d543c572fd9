import { posix } from 'node:path';
import { entryOf } from '@adtill/kernel';
import type { InputFile } from '../input-file';
import { MB } from '../limits';
import { UnreadableFileError } from '../table-types';
import { Archive, type Attributes } from './archive';
import { NumberFormat, TextCollector, type CellContext } from './cell-values';

const ZIP = '504b0304';
/** Excel before 2007 wrote this, and later ones do for a workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';
const BOOK = 'xl/workbook.xml';

const MAX_PACKED_BYTES = 100 * MB;
const MAX_UNPACKED_BYTES = 1024 * MB;
const MAX_SHARED_TEXT_BYTES = 128 * MB;
const MAX_SETTINGS_BYTES = 16 * MB;
/** A sheet's XML is about this many times as long as the same rows in CSV. */
const XML_OVERHEAD = 10;

export interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

export function isWorkbook({ signature }: InputFile): boolean {
  return signature.startsWith(ZIP) || signature.startsWith(COMPOUND_FILE);
}

/** An .xlsx file: its sheets, and what is needed to understand their cells. */
export class Workbook {
  private constructor(
    readonly archive: Archive,
    readonly sheets: readonly Sheet[],
    readonly context: CellContext,
  ) {}

  static async open(input: InputFile, maxBytes = Infinity): Promise<Workbook> {
    const refusal = (cause: string): UnreadableFileError =>
      new UnreadableFileError(`Nothing was imported. ${input.name} ${cause}`);
    if (input.signature.startsWith(COMPOUND_FILE))
      throw refusal(
        'is an old .xls workbook, or has a password: save it as .xlsx or CSV, without one',
      );
    // A ZIP file's table of contents is at its end, so it cannot be read as a stream.
    const bytes = await input.readWhole(MAX_PACKED_BYTES);
    const maxUnpacked = Math.min(MAX_UNPACKED_BYTES, maxBytes * XML_OVERHEAD);
    const archive = await Archive.open(input.name, bytes, maxUnpacked);
    if (archive.sizeOf(BOOK) === undefined) {
      const isSpreadsheet = archive.sizeOf('content.xml') ?? archive.sizeOf('xl/workbook.bin');
      throw refusal(
        isSpreadsheet
          ? 'is an .ods or .xlsb workbook: save it as .xlsx or CSV'
          : 'is a ZIP archive, and no .xlsx workbook: unpack it first',
      );
    }

    const links = await readLinks(archive);
    const pathOf = (type: string): string | undefined =>
      links.find((link) => link.type === type)?.path;
    const { sheets, ...settings } = await readBook(archive, links);
    return new Workbook(archive, sheets, {
      ...settings,
      texts: await readSharedTexts(archive, pathOf('sharedStrings')),
      formats: await readFormats(archive, pathOf('styles')),
    });
  }
}

interface Link {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

async function readLinks(archive: Archive): Promise<Link[]> {
  const links: Link[] = [];
  await archive.visitWhole('xl/_rels/workbook.xml.rels', MAX_SETTINGS_BYTES, {
    open(tag, { Id: id = '', Type: type = '', Target: target = '' }) {
      if (tag !== 'Relationship') return;
      links.push({ id, type: posix.basename(type), path: posix.resolve('/xl', target).slice(1) });
    },
  });
  return links;
}

async function readBook(
  archive: Archive,
  links: readonly Link[],
): Promise<{ sheets: Sheet[] } & Pick<CellContext, 'countsFrom1904' | 'isUncalculated'>> {
  const paths = new Map(
    links.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]),
  );
  const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';
  const idOf = (attributes: Attributes): string =>
    Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
  // By path, so that no part is read once for each of many names.
  const sheets = new Map<string, Sheet>();
  const settings = { countsFrom1904: false, isUncalculated: false };
  await archive.visitWhole(BOOK, MAX_SETTINGS_BYTES, {
    open(tag, attributes) {
      const { name = '', state = 'visible' } = attributes;
      const path = tag === 'sheet' && paths.get(idOf(attributes))?.toLowerCase();
      if (path) sheets.set(path, { name, path, isHidden: state !== 'visible' });
      if (tag === 'workbookPr') settings.countsFrom1904 ||= isOn(attributes.date1904);
      if (tag === 'calcPr') settings.isUncalculated = isOn(attributes.fullCalcOnLoad);
    },
  });
  return { sheets: [...sheets.values()], ...settings };
}

async function readSharedTexts(archive: Archive, path: string | undefined): Promise<string[]> {
  const texts: string[] = [];
  if (path === undefined || archive.sizeOf(path) === undefined) return texts;
  const collector = new TextCollector();
  await archive.visitWhole(path, MAX_SHARED_TEXT_BYTES, {
    open: (tag) => collector.open(tag),
    text: (text) => collector.text(text),
    close(tag) {
      collector.close(tag);
      if (tag === 'si') texts.push(collector.take());
    },
  });
  return texts;
}

/** The number format of each style. */
async function readFormats(archive: Archive, path: string | undefined): Promise<NumberFormat[]> {
  if (path === undefined || archive.sizeOf(path) === undefined) return [];
  const patterns = new Map<number, string>();
  const ids: number[] = [];
  let list = '';
  await archive.visitWhole(path, MAX_SETTINGS_BYTES, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(tag)) list = tag;
      if (tag === 'numFmt' && list === 'numFmts') patterns.set(Number(numFmtId), formatCode);
      if (tag === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId));
    },
  });
  const formats = new Map<number, NumberFormat>();
  return ids.map((id) => entryOf(formats, id, () => new NumberFormat(id, patterns.get(id))));
}
