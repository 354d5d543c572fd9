import { entryOf, fromDecimal, optional, type Id } from '@adtill/kernel';
import { identifier, sql, type Database, type Sql } from '@adtill/platform';
import { higherBudgets, type Budgets } from '../domain/budgets';
import { terms, type TermsRow } from './campaign.table';

/** As in the indexes `terms_by_budget_total` and `terms_by_budget_daily`. */
const BLOCK_SIZE = 256;
const BLOCK = sql`revision / 256`;

/** Consecutive revisions of a campaign, both ends included. */
interface Span {
  readonly campaignId: Id;
  /** The first revision of the skipped run that this is part of. */
  readonly run: number;
  readonly first: number;
  readonly last: number;
}

type SpanRow = Pick<TermsRow, 'campaign_id' | 'budget_total' | 'budget_daily'> & { run: number };

/**
 * A "run" is the revisions that lie between two `loaded` ones. This gives each run's highest
 * budgets, by campaign and the run's first number. A run can be of any length, so only its two ends
 * are read row by row, and each whole block between them takes one index lookup.
 */
export async function readSkippedBudgets(
  db: Database,
  loaded: ReadonlyMap<Id, readonly number[]>,
): Promise<Map<Id, Map<number, Budgets>>> {
  const skipped = new Map<Id, Map<number, Budgets>>();
  const spans = [...loaded].flatMap(([campaignId, numbers]) => spansBetween(campaignId, numbers));
  if (spans.length === 0) return skipped;
  const rows = await db.query<SpanRow>(sql`
    SELECT campaign_id, run, ${highestOfBlock('budget_total')}, ${highestOfBlock('budget_daily')}
    FROM ${tableOf(spans.filter(isWholeBlock))}
    UNION ALL
    SELECT campaign_id, run, budget_total, budget_daily
    FROM ${tableOf(spans.filter((span) => !isWholeBlock(span)))}, LATERAL (
      SELECT ${highestOfRows('budget_total')}, ${highestOfRows('budget_daily')} FROM ${terms} t
      WHERE t.campaign_id = span.campaign_id AND revision BETWEEN span.first AND span.last) highest`);
  for (const row of rows) {
    const runs = entryOf(skipped, row.campaign_id, () => new Map<number, Budgets>());
    const budgets = {
      budgetTotal: optional(row.budget_total, fromDecimal),
      budgetDaily: optional(row.budget_daily, fromDecimal),
    };
    runs.set(row.run, higherBudgets(budgets, runs.get(row.run) ?? budgets));
  }
  return skipped;
}

/** The revisions between the loaded `numbers`, split so that no span reaches into a second block. */
function spansBetween(campaignId: Id, numbers: readonly number[]): Span[] {
  const spans: Span[] = [];
  let run = Infinity;
  for (const number of numbers.toSorted((a, b) => a - b)) {
    for (let first = run; first < number;) {
      const next = Math.min(number, first - (first % BLOCK_SIZE) + BLOCK_SIZE);
      spans.push({ campaignId, run, first, last: next - 1 });
      first = next;
    }
    run = number + 1;
  }
  return spans;
}

function isWholeBlock({ first, last }: Span): boolean {
  return last - first + 1 === BLOCK_SIZE;
}

function tableOf(spans: readonly Span[]): Sql {
  const column = (field: keyof Span): unknown[] => spans.map((span) => span[field]);
  return sql`
    unnest(${column('campaignId')}::uuid[], ${column('run')}::integer[], ${column('first')}::integer[], ${column('last')}::integer[])
    AS span (campaign_id, run, first, last)`;
}

function highestOfBlock(column: keyof TermsRow): Sql {
  const budget = identifier(column);
  return sql`(
    SELECT ${budget} FROM ${terms} t
    WHERE t.campaign_id = span.campaign_id AND ${BLOCK} = span.first / ${BLOCK_SIZE}
    ORDER BY ${budget} DESC NULLS FIRST LIMIT 1) AS ${budget}`;
}

function highestOfRows(column: keyof TermsRow): Sql {
  const budget = identifier(column);
  return sql`CASE WHEN every(${budget} IS NOT NULL) THEN max(${budget}) END AS ${budget}`;
}
