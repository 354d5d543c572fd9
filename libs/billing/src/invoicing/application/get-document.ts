import { Clock, NotFoundError } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { DocumentId } from '../../mailing.port';
import { assertOwn, type Invoice } from '../domain/invoice';
import { InvoiceStore } from './invoice.store';

/** An invoice or credit note as it was issued, for another context. */
export class GetDocument extends Query<Invoice> {
  constructor(readonly input: DocumentId) {
    super();
  }
}

@QueryHandler(GetDocument)
export class GetDocumentHandler implements IQueryHandler<GetDocument> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input: { kind, id } }: GetDocument): Promise<Invoice> {
    const found = await this.invoices.find(kind, id, this.clock.now());
    if (!found) throw new NotFoundError(kind.replace('_', ' '));
    assertOwn(found.invoice, 'Adtill has no document for it');
    return found.invoice;
  }
}
