import {
  Calendar,
  Clock,
  flatMapBatches,
  type Batches,
  type Day,
  type Period,
} from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ageingOf, type Ageing } from '../domain/ageing';
import { BooksStore, type Debtor } from './books.store';

export interface Receivable {
  readonly debtor: Debtor;
  readonly asOf: Day;
  readonly ageing: Ageing;
}

/** The advertisers that had unpaid invoices at the end of the period. */
export class ReportReceivables extends Query<Batches<Receivable>> {
  constructor(readonly input: { readonly period: Period }) {
    super();
  }
}

@QueryHandler(ReportReceivables)
export class ReportReceivablesHandler implements IQueryHandler<ReportReceivables> {
  constructor(
    private readonly books: BooksStore,
    private readonly clock: Clock,
  ) {}

  execute({ input }: ReportReceivables): Promise<Batches<Receivable>> {
    const { from, to } = input.period;
    const now = this.clock.now();
    return Promise.resolve(
      flatMapBatches(this.books.debtors(to), (debtor) => {
        const asOf = to ?? Calendar.of(debtor.timeZone).dayOf(now);
        const ageing = ageingOf(debtor.unpaid, asOf, from);
        return ageing.total > 0n ? [{ debtor, asOf, ageing }] : [];
      }),
    );
  }
}
