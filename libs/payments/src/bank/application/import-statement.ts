import {
  addDays,
  Calendar,
  Clock,
  EARLIEST_ZONE,
  IdGenerator,
  mapInSlices,
  MAX_DAYS_LATE,
  Outbox,
  required,
  type Day,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { statusWith, type BankLine } from '../domain/bank-line';
import { decide, type NewLine } from '../domain/decide';
import { importWithoutNews, statementImport } from '../domain/event-builders';
import {
  asOf,
  daysOf,
  since,
  summarize,
  type StatementInBooks,
  type StatementSummary,
} from '../domain/imported-statement';
import { isTyped, KnownPayments, type KnownPayment } from '../domain/known-payments';
import { findOverlaps, newSightings, type Overlap } from '../domain/overlap';
import { MAX_DAYS_APART } from '../domain/overlap-rules';
import { nameOf } from '../domain/payee';
import { MAX_DAYS_TO_RETURN, withMirroredCredits } from '../domain/returns';
import type { Statement } from '../domain/statement';
import { BankStore } from './bank.store';
import { BillingLookup } from './billing-lookup';
import { LineSettler } from './line-settler';

export const IMPORT_QUEUE = {
  queueKey: 'bank statements',
  busyMessage: 'Another statement is being imported; try again shortly',
};

export interface StatementImport extends StatementSummary {
  /** Null if nothing was kept: in a dry run, or if no line was new. */
  readonly id: Id | null;
  /** The new lines. */
  readonly lines: readonly BankLine[];
  /** How many lines, of any statement, billing has yet to confirm. */
  readonly waiting: number;
}

interface ImportInput {
  readonly statement: Statement;
  readonly dryRun: boolean;
  /** How long to go on booking before the rest is left to the background. */
  readonly waitMs: number;
}

/** Stores a statement's new lines all at once, and then books their payments one by one. */
export class ImportStatement extends Command<StatementImport> {
  constructor(readonly input: ImportInput) {
    super();
  }
}

@CommandHandler(ImportStatement)
export class ImportStatementHandler implements ICommandHandler<ImportStatement> {
  constructor(
    private readonly store: BankStore,
    private readonly lookup: BillingLookup,
    private readonly settler: LineSettler,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ImportStatement): Promise<StatementImport> {
    const { dryRun, waitMs } = input;
    const today = Calendar.of(EARLIEST_ZONE).dayOf(this.clock.now());
    const booksStart = await this.lookup.booksStart();
    const statement = since(asOf(input.statement, today), booksStart);
    const { firstDay, lastDay } = daysOf(statement);
    if (firstDay === null || lastDay === null) {
      const summary = summarize(statement, [], 0);
      return { ...(await this.recordNoNews({ summary, dryRun })), waiting: 0 };
    }

    const lines = await this.describe(statement);
    const payments = await this.lookup.payments({
      from: addDays(firstDay, -MAX_DAYS_LATE),
      to: addDays(lastDay, MAX_DAYS_LATE),
    });
    const result = await this.record({ statement, lines, payments, booksStart, dryRun });
    if (dryRun) return { ...result, id: null, waiting: 0 };

    // With those that an earlier import has left, so that running it again finishes it.
    const unsettled = await this.store.unsettledIds(this.clock.now());
    const waiting = await this.settler.settleAll(unsettled, waitMs);
    return { ...result, waiting, lines: result.id ? await this.store.ofStatement(result.id) : [] };
  }

  private async describe({ lines, layout }: Statement): Promise<NewLine[]> {
    const transfers = lines.filter(({ amount }) => amount !== 0n);
    const found = await this.lookup.mentionsIn(transfers);
    return mapInSlices(transfers, (line, place) => {
      const mentions = required(found[place], 'what a line names');
      const sightings = line.bankId === null ? [] : [{ layout, id: line.bankId }];
      const names = mentions.clear.map(nameOf);
      return { ...line, layout, sightings, mentions, names, duplicateOf: null };
    });
  }

  @Transactional(IMPORT_QUEUE)
  private async record(input: {
    statement: StatementInBooks;
    booksStart: Day | null;
    lines: readonly NewLine[];
    payments: readonly KnownPayment[];
    dryRun: boolean;
  }): Promise<Omit<StatementImport, 'waiting'>> {
    const { statement, lines, payments } = input;
    await this.store.lockImports();
    const overlaps = await this.overlapsOf(statement, lines);
    await this.store.saveSightings(newSightings(lines, overlaps));
    const unseen = lines.flatMap((line, place) => {
      const overlap = overlaps[place];
      if (!overlap) return line;
      return overlap.isCertain ? [] : { ...line, duplicateOf: overlap.earlier.id };
    });
    const fresh = withMirroredCredits(unseen, await this.creditsLike(statement, unseen));

    const linked = await this.store.partsFor(payments.filter(isTyped));
    const claimed = linked.flatMap(({ paymentId }) => paymentId ?? []);
    const decisions = await decide(fresh, new KnownPayments(payments, claimed), input.booksStart);
    const [id, now] = [this.ids.next(), this.clock.now()];
    const decided = await mapInSlices(
      fresh,
      ({ mentions, mirrored, ...line }, place): BankLine | [] => {
        const decision = decisions[place];
        if (!decision) return [];
        const parts = decision.parts.map((part) => ({ ...part, id: this.ids.next() }));
        const state = { status: statusWith(parts), note: null, updatedAt: now };
        return { ...line, ...decision, ...state, parts, id: this.ids.next(), statementId: id };
      },
    );

    const kept = decided.flat();
    const summary = summarize(statement, kept, lines.length - fresh.length);
    if (kept.length === 0) return this.recordNoNews({ summary, dryRun: input.dryRun });
    const imported = { ...summary, id, createdAt: now };
    await this.store.addStatement(imported, kept);
    await this.outbox.record(statementImport(imported));
    return { ...summary, id, lines: kept };
  }

  @Transactional()
  private async recordNoNews(input: {
    summary: StatementSummary;
    dryRun: boolean;
  }): Promise<Omit<StatementImport, 'waiting'>> {
    const { summary } = input;
    await this.outbox.record(importWithoutNews(this.ids.next(), summary));
    return { ...summary, id: null, lines: [] };
  }

  /** The stored credits that have the amount of one of the debits. */
  private creditsLike(statement: Statement, lines: readonly NewLine[]): Promise<BankLine[]> {
    const firstDay = required(daysOf(statement).firstDay, 'a first day');
    const amounts = lines.flatMap(({ amount }) => (amount < 0n ? -amount : []));
    return this.store.withAmounts(amounts, addDays(firstDay, -MAX_DAYS_TO_RETURN));
  }

  private async overlapsOf(
    statement: Statement,
    lines: readonly NewLine[],
  ): Promise<(Overlap | null)[]> {
    const { firstDay, lastDay } = daysOf(statement);
    const stored = await this.store.between(
      addDays(required(firstDay, 'a first day'), -MAX_DAYS_APART),
      addDays(required(lastDay, 'a last day'), MAX_DAYS_APART),
    );
    return findOverlaps(lines, stored);
  }
}
