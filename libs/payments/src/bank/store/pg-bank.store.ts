import {
  mapInSlices,
  NotFoundError,
  optional,
  pageOf,
  toDecimal,
  type Day,
  type Id,
  type Money,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import {
  allOf,
  Database,
  insertAll,
  matching,
  seek,
  seekOperators,
  sql,
  updateAll,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, LessThanOrEqual } from 'typeorm';
import { BankStore, type LineFilter } from '../application/bank.store';
import type { BankLine, Part } from '../domain/bank-line';
import type { ImportedStatement } from '../domain/imported-statement';
import {
  bankLineParts,
  bankLines,
  bankStatements,
  toLine,
  toLineRow,
  toPart,
  toPartRows,
  type LineRow,
  type PartRow,
} from './bank.tables';

const LINES_PER_INSERT = 1_000;

@Injectable()
export class PgBankStore implements BankStore {
  private readonly statements = this.db.repository(bankStatements);
  private readonly lines = this.db.repository(bankLines);
  private readonly parts = this.db.repository(bankLineParts);

  constructor(private readonly db: Database) {}

  async lockImports(): Promise<void> {
    await this.db.query(sql`LOCK TABLE ${bankStatements} IN SHARE ROW EXCLUSIVE MODE`);
  }

  async addStatement(statement: ImportedStatement, lines: readonly BankLine[]): Promise<void> {
    await this.statements.insert({ ...statement });
    for (let first = 0; first < lines.length; first += LINES_PER_INSERT) {
      const some = lines.slice(first, first + LINES_PER_INSERT);
      await this.db.query(insertAll(bankLines, some.map(toLineRow)));
      await this.addParts(some);
    }
  }

  async listStatements(page: PageRequest<Id>): Promise<Page<ImportedStatement>> {
    const found = await this.statements.find(seek<ImportedStatement>('id', page, {}));
    return pageOf(found, page.limit, ({ id }) => id);
  }

  async get(id: Id): Promise<BankLine> {
    const [line] = await this.select(sql`id = ${id}`);
    if (!line) throw new NotFoundError('bank line');
    return line;
  }

  async lock(id: Id): Promise<BankLine> {
    // Apart from the read, which would see the parts as they were before a wait for the lock.
    await this.db.query(sql`SELECT FROM ${bankLines} WHERE id = ${id} FOR NO KEY UPDATE`);
    return this.get(id);
  }

  async save(line: BankLine): Promise<void> {
    const { id, status, doubt, note, updatedAt } = line;
    await this.lines.update({ id }, { status, doubt, note, updated_at: updatedAt });
    await this.parts.delete({ line_id: id });
    await this.addParts([line]);
  }

  async confirm({ id, status, doubt, note, parts, updatedAt }: BankLine): Promise<void> {
    await this.db.query(sql`
      WITH confirmed AS (
        UPDATE ${bankLineParts} p SET payment_id = given.payment_id
        FROM unnest(${parts.map((p) => p.id)}::uuid[], ${parts.map((p) => p.paymentId)}::uuid[]) AS given (id, payment_id)
        WHERE p.line_id = ${id} AND p.id = given.id)
      UPDATE ${bankLines} SET status = ${status}, doubt = ${doubt}, note = ${note}, updated_at = ${updatedAt}
      WHERE id = ${id}`);
  }

  async saveSightings(lines: readonly Pick<BankLine, 'id' | 'sightings'>[]): Promise<void> {
    const rows = lines.map(({ id, sightings }) => ({ id, sightings: JSON.stringify(sightings) }));
    if (rows.length > 0) await this.db.query(updateAll(bankLines, 'id', ['sightings'], rows));
  }

  async list(filter: LineFilter, page: PageRequest<Id>): Promise<Page<BankLine>> {
    const { status, doubt, statementId, search } = filter;
    const { after, order, limit } = page;
    const [beyond, direction] = seekOperators(order);
    const conditions = allOf(
      optional(status, () => sql`status = ${status}`),
      optional(doubt, () => sql`doubt = ${doubt}`),
      optional(statementId, () => sql`statement_id = ${statementId}`),
      search ? matching(search) : null,
      optional(after, () => sql`id ${beyond} ${after}`),
    );
    const lines = await this.select(sql`${conditions} ORDER BY id ${direction} LIMIT ${limit + 1}`);
    return pageOf(lines, limit, ({ id }) => id);
  }

  countUnmatched(): Promise<number> {
    return this.lines.countBy({ status: 'unmatched' });
  }

  ofStatement(statementId: Id): Promise<BankLine[]> {
    return this.select(sql`statement_id = ${statementId} ORDER BY id`);
  }

  between(from: Day, to: Day): Promise<BankLine[]> {
    return this.select(sql`date BETWEEN ${from} AND ${to} ORDER BY id`);
  }

  async withAmounts(amounts: readonly Money[], from: Day): Promise<BankLine[]> {
    if (amounts.length === 0) return [];
    const decimals = amounts.map(toDecimal);
    return this.select(
      sql`date >= ${from} AND amount = ANY(${decimals}::numeric[]) ORDER BY date, id`,
    );
  }

  async unsettledIds(since: Date): Promise<Id[]> {
    const rows = await this.lines.find({
      select: { id: true },
      where: { status: In(['booking', 'reopening']), updated_at: LessThanOrEqual(since) },
      order: { id: 'ASC' },
    });
    return rows.map(({ id }) => id);
  }

  async partsFor(payments: readonly { advertiserId: Id; id: Id }[]): Promise<Part[]> {
    const rows = await this.db.query<PartRow>(sql`
      SELECT * FROM ${bankLineParts} WHERE (advertiser_id, payment_id) IN (
        SELECT * FROM unnest(${payments.map((p) => p.advertiserId)}::uuid[], ${payments.map((p) => p.id)}::uuid[]))`);
    return rows.map(toPart);
  }

  private async addParts(lines: readonly BankLine[]): Promise<void> {
    const rows = lines.flatMap(toPartRows);
    if (rows.length > 0) await this.db.query(insertAll(bankLineParts, rows));
  }

  /** One statement, so that a line and its parts are of one moment. Amounts go into JSON as text. */
  private async select(condition: Sql): Promise<BankLine[]> {
    const rows = await this.db.query<LineRow & { parts: PartRow[] | null }>(sql`
      SELECT *, (
        SELECT jsonb_agg(
          to_jsonb(p) || jsonb_build_object('amount', p.amount::text, 'payment_amount', p.payment_amount::text)
          ORDER BY p.id)
        FROM ${bankLineParts} p WHERE p.line_id = l.id) AS parts
      FROM ${bankLines} l WHERE ${condition}`);
    return mapInSlices(rows, (row) => toLine(row, row.parts ?? []));
  }
}
