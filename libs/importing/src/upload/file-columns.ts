import type { HeldFile } from '../byte-source';
import { ColumnMatcher, ENCODING_ADVICE, plain, UNDECODED } from '../column-matcher';
import { previewTable } from '../table-preview';
import { UnreadableFileError, type TableField, type TableOptions } from '../table-types';

const MAX_COLUMNS = 500;
const MAX_SAMPLES = 3;
const MAX_SAMPLE_CHARACTERS = 60;

export interface FileColumns {
  /** A workbook's visible sheets, and the one that was read. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
  readonly columns: readonly { readonly name: string; readonly samples: readonly string[] }[];
  readonly fields: readonly {
    readonly field: TableField;
    /** The column that an import reads unasked. */
    readonly column: string | null;
    /** Failing that, one whose name suggests it. */
    readonly suggestion: string | null;
  }[];
}

/** Lays a file's columns beside an import's fields, for a person to match. */
export async function readColumns(
  file: HeldFile,
  fields: readonly TableField[],
  options: TableOptions,
): Promise<FileColumns> {
  const { sheets, sheet, rows, ...preview } = await previewTable(file, options);
  const names = preview.columns.slice(0, MAX_COLUMNS);
  // A workbook's first sheet may be a cover, and its caller needs the list of the others.
  if (sheet === null && rows.length === 0)
    throw new UnreadableFileError(`${file.name} has no rows below its header`);
  if (
    options.encoding === undefined &&
    [names, ...rows].flat().some((text) => text.includes(UNDECODED))
  )
    throw new UnreadableFileError(`${file.name} is not in UTF-8: ${ENCODING_ADVICE}`);
  const columns = names.flatMap((name, place) => {
    if (name === '' || names.indexOf(name) < place) return [];
    const cells = new Set(
      rows.flatMap((row) => row[place]?.slice(0, MAX_SAMPLE_CHARACTERS).toWellFormed() ?? []),
    );
    return { name, samples: [...cells].filter(Boolean).slice(0, MAX_SAMPLES) };
  });

  const sources = new ColumnMatcher(fields, {}).sourcesAmong(names);
  const found = new Map(sources.map(({ field, positions: [place = 0] }) => [field, names[place]]));
  const taken = new Set(found.values());
  const suggest = ({ resembles, hint }: TableField): string | null => {
    const name = [resembles, hint]
      .map((pattern) => names.find((other) => !taken.has(other) && pattern?.test(plain(other))))
      .find(Boolean);
    taken.add(name);
    return name ?? null;
  };
  return {
    sheets,
    sheet,
    columns,
    fields: fields.map((field) => {
      const column = found.get(field) ?? null;
      return { field, column, suggestion: column === null ? suggest(field) : null };
    }),
  };
}
