import type { Batches, Period } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { JournalEntry } from '../domain/journal';
import { BooksStore } from './books.store';

export class ReportJournal extends Query<Batches<JournalEntry>> {
  constructor(readonly input: { readonly period: Period }) {
    super();
  }
}

@QueryHandler(ReportJournal)
export class ReportJournalHandler implements IQueryHandler<ReportJournal> {
  constructor(private readonly books: BooksStore) {}

  execute({ input }: ReportJournal): Promise<Batches<JournalEntry>> {
    return Promise.resolve(this.books.journal(input.period));
  }
}
