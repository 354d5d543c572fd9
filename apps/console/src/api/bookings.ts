import { formatMoney } from '../format/numbers';
import { api, bodyOf } from './client';

/** Something that moves money, and that the API counts once for each reference. */
export type MoneyAction = { advertiserId: string } & (
  | { kind: 'payment' | 'fee' | 'refund' | 'credit' | 'reversal'; invoiceId?: never }
  | { kind: 'credit note' | 'reissue' | 'write-off'; invoiceId: string }
);

const LISTS = { fee: 'fees', refund: 'refunds', credit: 'promo-credits' } as const;
const ADVERTISER = '/api/v1/advertisers/{advertiser_id}';

/** What is booked under the reference, such as "A fee of €50.00". Null if nothing is. */
export async function findBooking(action: MoneyAction, reference: string): Promise<string | null> {
  const query = { reference, order: 'desc', limit: 1 } as const;
  const params = { path: { advertiser_id: action.advertiserId }, query };
  const inWords = (found?: { amount: string; currency: string }): string | null =>
    found ? `A ${action.kind} of ${formatMoney(found.amount, found.currency)}` : null;
  switch (action.kind) {
    case 'fee':
    case 'refund':
    case 'credit': {
      const { data } = await bodyOf(api.GET(`${ADVERTISER}/${LISTS[action.kind]}`, { params }));
      return inWords(data[0]);
    }
    case 'payment': {
      // A voided payment's reference can be used again, so it says nothing about this try.
      const { data } = await bodyOf(api.GET(`${ADVERTISER}/payments`, { params }));
      return inWords(data.find(({ voided_on }) => !voided_on));
    }
    case 'reversal': {
      const [found] = (await bodyOf(api.GET(`${ADVERTISER}/reversals`, { params }))).data;
      return inWords(found && { ...found, amount: found.returned });
    }
    case 'credit note':
    case 'reissue': {
      const filter = { ...query, advertiser_id: action.advertiserId, invoice_id: action.invoiceId };
      const call = api.GET('/api/v1/credit-notes', { params: { query: filter } });
      const [note] = (await bodyOf(call)).data;
      if (action.kind === 'reissue') return note ? `A reissue of ${note.invoice_number}` : null;
      return inWords(note && { ...note, amount: note.subtotal });
    }
    case 'write-off': {
      const path = { id: action.invoiceId };
      const { data } = await bodyOf(
        api.GET('/api/v1/invoices/{id}/write-offs', { params: { path } }),
      );
      return inWords(data.find((writeOff) => writeOff.reference === reference));
    }
  }
}
