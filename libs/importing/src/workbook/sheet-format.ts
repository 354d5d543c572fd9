import { listed, quoted, type ColumnMatcher } from '../column-matcher';
import {
  findHeader,
  introduceColumns,
  noHeaderFound,
  numberedHeader,
  type HeaderJudge,
} from '../header-finder';
import { MAX_HEADER_LINE, SAMPLE_ROWS } from '../limits';
import { textOf } from '../row-sorter';
import {
  UnreadableFileError,
  type Columns,
  type Format,
  type Header,
  type RawRow,
  type TableOptions,
} from '../table-types';
import { readKeyword } from '../text-reader';
import { SheetReader, type SheetRow } from './sheet-reader';
import type { Sheet, Workbook } from './workbook';

const MAX_SEARCHED_SHEETS = 100;

interface SheetSample {
  readonly sheet: Sheet;
  readonly header: Header;
  readonly rows: readonly SheetRow[];
}

/** One sheet of a workbook. A row's line is its number in the sheet. */
export class SheetFormat<Name extends string> implements Format<Name> {
  private constructor(
    readonly file: SheetReader,
    readonly sheet: string,
    readonly header: Header,
    readonly columns: Columns<Name>,
    readonly firstRows: readonly RawRow[],
    private readonly rest: AsyncIterable<readonly RawRow[]>,
  ) {}

  static async open<Name extends string>(
    workbook: Workbook,
    matcher: ColumnMatcher<Name>,
    options: TableOptions,
  ): Promise<SheetFormat<Name>> {
    const { sheet, header } = chooseSheet(await sampleSheets(workbook, matcher, options), matcher);
    const columns = matcher.match(header.names, introduceColumns(header, quoted(sheet.name)));
    const reader = new SheetReader(workbook, sheet);
    await reader.findMerges();
    const rest = reader.rows();
    const firstRows = (await take(rest, SAMPLE_ROWS)).filter(({ line }) => line > header.line);
    return new SheetFormat(reader, sheet.name, header, columns, firstRows, rest);
  }

  laterRows(): AsyncIterable<readonly RawRow[]> {
    return this.rest;
  }
}

/** The top of the sheet that the options name, or of each visible one that holds a table. */
export async function sampleSheets(
  workbook: Workbook,
  judge: HeaderJudge,
  options: TableOptions,
): Promise<[SheetSample, ...SheetSample[]]> {
  const samples: SheetSample[] = [];
  for (const sheet of candidatesOf(workbook, options.sheet)) {
    const source = new SheetReader(workbook, sheet).rows();
    const rows = (await take(source, MAX_HEADER_LINE)).slice(0, MAX_HEADER_LINE);
    await source.return();
    const header = options.header === false ? widthOf(rows) : findHeader(rows.map(asHeader), judge);
    if (header) samples.push({ sheet, header, rows });
  }
  const known = ({ header }: SheetSample): number => judge.countKnown(header.names);
  const [first, ...others] = samples.sort((a, b) => known(b) - known(a));
  if (first) return [first, ...others];
  throw noHeaderFound('the sheet may be empty; give --no-header if it has only rows');
}

function candidatesOf({ sheets, archive }: Workbook, wanted: string | undefined): Sheet[] {
  const names = listed(sheets.map(({ name }) => name));
  if (wanted === undefined) {
    const visible = sheets.filter(({ isHidden }) => !isHidden);
    if (visible.length <= MAX_SEARCHED_SHEETS) return visible;
    throw new UnreadableFileError(`Nothing was imported. Choose with --sheet among ${names}`);
  }
  const sheet = sheets.find(({ name }) => readKeyword(name.trim()) === readKeyword(wanted.trim()));
  if (sheet) return [sheet];
  throw new UnreadableFileError(
    `Nothing was imported. ${archive.name} has no sheet ${quoted(wanted)}, only ${names}`,
  );
}

/** Taking the first of several would silently leave out the others. */
function chooseSheet(samples: [SheetSample, ...SheetSample[]], judge: HeaderJudge): SheetSample {
  const fitting = samples.filter(({ header }) => judge.hasRequiredAndMapped(header.names));
  if (fitting.length <= 1) return fitting[0] ?? samples[0];
  throw new UnreadableFileError(
    `Nothing was imported. The sheets ${listed(fitting.map(({ sheet }) => sheet.name))} all have the columns: choose one with --sheet NAME`,
  );
}

function asHeader({ line, cells }: SheetRow): Header[] {
  return [{ line, delimiter: null, names: cells.map(textOf) }];
}

function widthOf(rows: readonly SheetRow[]): Header | undefined {
  if (rows.length === 0) return undefined;
  return numberedHeader(Math.max(...rows.map(({ cells }) => cells.length)), null);
}

/** At least `count` rows, if there are as many. */
async function take(source: AsyncGenerator<SheetRow[], void>, count: number): Promise<SheetRow[]> {
  let rows: SheetRow[] = [];
  while (rows.length < count) {
    const next = await source.next();
    if (next.done) break;
    rows = rows.concat(next.value);
  }
  return rows;
}
