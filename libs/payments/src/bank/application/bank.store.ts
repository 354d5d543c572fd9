import type { Day, Id, Money, Page, PageRequest } from '@adtill/kernel';
import type { BankLine, Doubt, LineStatus, Part } from '../domain/bank-line';
import type { ImportedStatement } from '../domain/imported-statement';

export interface LineFilter {
  readonly status: LineStatus | null;
  readonly doubt: Doubt | null;
  readonly statementId: Id | null;
  /** A part of the text or of the counterparty. */
  readonly search: string | null;
}

export abstract class BankStore {
  /** Imports and assignments take turns, so that no two take the same line or payment for new. */
  abstract lockImports(): Promise<void>;
  abstract addStatement(statement: ImportedStatement, lines: readonly BankLine[]): Promise<void>;
  abstract listStatements(page: PageRequest<Id>): Promise<Page<ImportedStatement>>;

  abstract get(id: Id): Promise<BankLine>;
  abstract lock(id: Id): Promise<BankLine>;
  abstract save(line: BankLine): Promise<void>;
  /** Like `save` in one round trip, for a line whose parts have only gained their payments. */
  abstract confirm(line: BankLine): Promise<void>;
  abstract saveSightings(lines: readonly Pick<BankLine, 'id' | 'sightings'>[]): Promise<void>;
  abstract list(filter: LineFilter, page: PageRequest<Id>): Promise<Page<BankLine>>;
  abstract countUnmatched(): Promise<number>;
  abstract ofStatement(statementId: Id): Promise<BankLine[]>;
  /** Both days count. Oldest first. */
  abstract between(from: Day, to: Day): Promise<BankLine[]>;
  /** Oldest first. */
  abstract withAmounts(amounts: readonly Money[], from: Day): Promise<BankLine[]>;
  /** The lines that have waited for billing since `since` or longer, oldest first. */
  abstract unsettledIds(since: Date): Promise<Id[]>;
  /** The parts that stand for these payments, or for their voids. */
  abstract partsFor(payments: readonly { advertiserId: Id; id: Id }[]): Promise<Part[]>;
}
