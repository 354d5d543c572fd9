import { api, getAll, TYPO } from '../requests';
import type { Topic } from '../topic';

const goodwill = (amount: string, reference: string) => ({ amount, reference, reason: 'Goodwill' });
const reissue = (reference: string) => ({ reference, reason: 'No order', purchase_order: 'PO-7' });
const bankFee = (reference: string) => ({
  kind: 'bank_fee',
  amount: '2.50',
  reference,
  reason: 'Kept by the bank',
});

/** Credit notes, reissues and write-offs. */
export const corrections: Topic = {
  async february(site) {
    const { made } = site;
    const invoice = `/invoices/${made.invoice.id}`;
    await site.remember(
      'creditNote',
      'POST',
      `${invoice}/credit-notes`,
      goodwill('15', 'goodwill'),
    );
    const mistaken = await site.call('POST', `${invoice}/write-offs`, bankFee('fee-1'));
    await site.call('POST', `${invoice}/write-offs/${mistaken.id}/void`, TYPO);
    const [inDollars] = await site.list(`/invoices?advertiser_id=${made.inDollars.id}`);
    await site.remember('reissue', 'POST', `/invoices/${inDollars.id}/reissue`, reissue('again-1'));
    [made.exemptInvoice] = await site.list(`/invoices?advertiser_id=${made.exempt.id}`);
    const writeOffs = `/invoices/${made.exemptInvoice.id}/write-offs`;
    await site.remember('writeOff', 'POST', writeOffs, bankFee('fee-2'));
    [made.yenInvoice] = await site.list(`/invoices?advertiser_id=${made.inYen.id}`);
  },

  reads: ({ made }) =>
    getAll(...[made.invoice, made.exemptInvoice].map(({ id }) => `/invoices/${id}/write-offs`)),

  writes: ({ made }) => [
    api('POST', `/invoices/${made.invoice.id}/credit-notes`, goodwill('5', 'more-goodwill')),
    api('POST', `/invoices/${made.exemptInvoice.id}/write-offs/${made.writeOff.id}/void`, TYPO),
    api('POST', `/invoices/${made.exemptInvoice.id}/reissue`, reissue('again-2')),
    api('POST', `/invoices/${made.yenInvoice.id}/write-offs`, {
      kind: 'bad_debt',
      reference: 'loss',
      reason: 'Insolvent',
    }),
  ],
};
