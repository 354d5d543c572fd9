import { TableFile, type FileOptions, type FileSource, type TableField } from '@adtill/importing';

/** Reads a whole table. Text or bytes stand for a file with that content. */
export async function readTable(
  content: string | Buffer | Exclude<FileSource, string>,
  fields: readonly TableField[],
  options: FileOptions = {},
) {
  const isContent = typeof content === 'string' || Buffer.isBuffer(content);
  const source = isContent ? { name: 'report', bytes: Buffer.from(content) } : content;
  const table = await TableFile.open(source, fields, options);
  const rows: any[] = [];
  try {
    for await (const chunk of table.chunks()) rows.push(...chunk);
  } finally {
    await table.close();
  }
  return {
    cells: rows.flatMap((row) => row.cells ?? []),
    problems: rows.flatMap(({ line, problem }) => (problem ? `${line}: ${problem}` : [])),
    refusedLines: rows.flatMap(({ line, problem }) => (problem ? line : [])),
    skippedLines: table.summaries.firstLines,
  };
}

export const mapping = (map: Record<string, string>) => ({ map: new Map(Object.entries(map)) });
