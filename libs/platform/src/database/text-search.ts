import { foldText } from '@adtill/kernel';
import { Raw, type FindOperator } from 'typeorm';
import { sql, type Sql } from './sql';

/**
 * The column `search_text`, which holds the kernel's `searchTextOf`. Text is folded before it gets
 * to the database, so no search depends on a locale or an extension.
 */
export const SEARCH_TEXT = { type: 'text', collation: 'C', default: '' } as const;

/** Fewer digits than these would match ids by chance. The console shows an id by its last six. */
const PART_OF_ID = /^[\da-f-]{8,36}$/;
const END_OF_ID = /^[\da-f]{6,7}$/;

/** The row's `search_text` has `search` in it, or its `id` does. */
export function matching(search: string, id?: Sql): Sql {
  const { pattern, idPattern } = parse(search);
  return id && idPattern
    ? sql`(search_text LIKE ${pattern} OR ${id}::text LIKE ${idPattern})`
    : sql`search_text LIKE ${pattern}`;
}

/** The same for a `find`, as the condition on `search_text`. It also takes the rows in `orIds`. */
export function containing(search: string, orIds: readonly string[] = []): FindOperator<string> {
  const { pattern, idPattern } = parse(search);
  const byId = idPattern ? 'OR id::text LIKE :idPattern' : '';
  return Raw((column) => `(${column} LIKE :pattern ${byId} OR id = ANY(:orIds))`, {
    pattern,
    idPattern,
    orIds,
  }) as FindOperator<string>;
}

/** For an `ORDER BY`: rows with a field that is the whole search, then those with one that starts so. */
export function bestMatchFirst(search: string): Sql {
  const folded = foldText(search);
  const lines = sql`chr(10) || search_text || chr(10)`;
  return sql`strpos(${lines}, ${`\n${folded}\n`}) = 0, strpos(${lines}, ${`\n${folded}`}) = 0`;
}

/** `%` and `_` are only themselves. */
function parse(search: string): { pattern: string; idPattern: string | null } {
  const folded = foldText(search);
  const pattern = `%${folded.replace(/[\\%_]/g, '\\$&')}%`;
  if (END_OF_ID.test(folded)) return { pattern, idPattern: `%${folded}` };
  return { pattern, idPattern: PART_OF_ID.test(folded) ? pattern : null };
}
