import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { BillingMatches, TextSearch } from '../../search.port';
import { SearchStore } from './search.store';

export class SearchBilling extends Query<BillingMatches> {
  constructor(readonly input: { readonly search: TextSearch; readonly limit: number }) {
    super();
  }
}

@QueryHandler(SearchBilling)
export class SearchBillingHandler implements IQueryHandler<SearchBilling> {
  constructor(private readonly store: SearchStore) {}

  async execute({ input: { search, limit } }: SearchBilling): Promise<BillingMatches> {
    return {
      invoices: await this.store.documents('invoice', search, limit),
      creditNotes: await this.store.documents('credit_note', search, limit),
      events: await this.store.events(spellingsOf(search.text), search.advertiserId, limit),
    };
  }
}

/** Events have no folded text, which would make each larger, so the likely spellings are tried. */
function spellingsOf(text: string): string[] {
  const id = text.trim();
  return [...new Set([text, id, id.toLowerCase(), id.toUpperCase(), id.normalize('NFC')])];
}
