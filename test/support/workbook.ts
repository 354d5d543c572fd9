import { strToU8, zipSync } from 'fflate';
import { parse } from 'papaparse';

/** A cell's stored text, with its type, number format and formula where it has them. */
interface StoredCell {
  v?: string | number;
  t?: string;
  format?: string | number;
  f?: string;
  /** XML to put in the cell as it is. */
  xml?: string;
}
export type SheetCell = string | number | StoredCell | null;

interface SheetSpec {
  rows: SheetCell[][];
  hidden?: boolean;
  merges?: string[];
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escape = (text: unknown) =>
  String(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The parts of an .xlsx file that a reader needs. `settings` is XML for the workbook's own part. */
export function workbookParts(sheets: Record<string, SheetCell[][] | SheetSpec>, settings = '') {
  const texts: string[] = [];
  const formats: (string | number)[] = [0];
  const cellXml = (cell: SheetCell, address: string) => {
    if (cell === null || cell === '') return '';
    if (typeof cell === 'string')
      return `<c r="${address}" t="s"><v>${texts.push(cell) - 1}</v></c>`;
    const { v, t, format, f, xml = '' }: StoredCell = typeof cell === 'number' ? { v: cell } : cell;
    const style = format === undefined ? 0 : formats.push(format) - 1;
    const content = (f ? `<f>${f}</f>` : '') + (v === undefined ? '' : `<v>${escape(v)}</v>`);
    return `<c r="${address}" s="${style}" t="${t ?? 'n'}">${content}${xml}</c>`;
  };
  const sheetXml = ({ rows, merges = [] }: SheetSpec) => {
    const data = rows.map((cells, row) => {
      const xml = cells.map((cell, n) => cellXml(cell, `${String.fromCharCode(65 + n)}${row + 1}`));
      return `<row r="${row + 1}">${xml.join('')}</row>`;
    });
    const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
    return `<worksheet xmlns="${MAIN}"><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
  };

  const parts: Record<string, string> = {};
  const link = (type: string, target: string) =>
    `<Relationship Id="${target}" Type="${LINKS}/${type}" Target="${target}"/>`;
  let links = link('sharedStrings', 'sharedStrings.xml') + link('styles', 'styles.xml');
  let listed = '';
  for (const [n, [name, given]] of Object.entries(sheets).entries()) {
    const sheet = Array.isArray(given) ? { rows: given } : given;
    const path = `worksheets/sheet${n + 1}.xml`;
    parts[`xl/${path}`] = sheetXml(sheet);
    links += link('worksheet', path);
    listed += `<sheet name="${escape(name)}" state="${sheet.hidden ? 'hidden' : 'visible'}" r:id="${path}"/>`;
  }
  const patterns = formats.map((format, n) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${164 + n}" formatCode="${escape(format)}"/>`
      : '',
  );
  const styles = formats.map(
    (format, n) => `<xf numFmtId="${typeof format === 'string' ? 164 + n : format}"/>`,
  );
  return Object.assign(parts, {
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}">${settings}<sheets>${listed}</sheets></workbook>`,
    'xl/sharedStrings.xml': `<sst>${texts.map((text) => `<si><t>${escape(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
  });
}

export function zip(parts: Record<string, string>, level: 0 | 1 = 1) {
  const entries = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export const workbook = (...args: Parameters<typeof workbookParts>) => zip(workbookParts(...args));

/** What a spreadsheet makes of a text file: dates, numbers and dollars become typed cells. */
export function asWorkbook(text: string) {
  const { data } = parse<string[]>(text, { delimiter: text.includes('\t') ? '\t' : ',' });
  const typed = (cell: string): SheetCell => {
    if (/^\d{4}-\d\d-\d\d$/.test(cell))
      return { v: Date.parse(cell) / 86_400_000 + 25_569, format: 14 };
    if (/^\$[\d.]+$/.test(cell)) return { v: Number(cell.slice(1)), format: '"$"#,##0.00' };
    return /^[\d.]{1,15}$/.test(cell) ? Number(cell) : cell;
  };
  return workbook({ Report: data.map((cells) => cells.map(typed)) });
}
