import { mapBatches, type Batches, type Period } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';
import { saleOf, type Sale } from '../domain/sale';
import { BooksStore } from './books.store';

/** Every invoice and credit note that was issued in the period. */
export class ReportSales extends Query<Batches<Sale>> {
  constructor(readonly input: { readonly period: Period }) {
    super();
  }
}

@QueryHandler(ReportSales)
export class ReportSalesHandler implements IQueryHandler<ReportSales> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly books: BooksStore,
  ) {}

  async execute({ input }: ReportSales): Promise<Batches<Sale>> {
    // Nothing can be issued before there is a seller, so no row is then left to need a currency.
    const currency = (await this.sellers.find())?.currency ?? '';
    const documents = this.books.issuedDocuments(input.period, currency);
    return mapBatches(documents, (document) => saleOf(document, currency));
  }
}
