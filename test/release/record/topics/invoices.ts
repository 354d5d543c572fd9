import { SELLER } from '@test/finance';
import type { Business } from '../business';
import { api, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

/** January is invoiced, and February is left open. */
export const invoices: Topic = {
  january: (site) =>
    site.call('PATCH', '/seller', {
      iban: 'DE89370400440532013000',
      contact: { name: 'Finance', email: 'finance@media.example', phone: '+49 228 1234' },
      reminder_days: [3, 14],
    }),

  async february(site) {
    const { made } = site;
    await site.call('POST', '/invoice-runs', { month: '2026-01' });
    [made.invoice] = await site.list(`/invoices?advertiser_id=${made.onCredit.id}`);
    await site.call('POST', `${pathOf(made.onCredit)}/payments`, {
      amount: '100',
      reference: 'wire-3',
      invoice_id: made.invoice.id,
    });
    await site.call('POST', `${pathOf(made.prepaid)}/fees`, {
      amount: '12.50',
      reference: 'design',
      description: 'Banner design',
      invoice_now: true,
    });
    await site.call('PUT', '/books', { locked_through: '2025-12-31' });
  },

  reads: async (site) =>
    getAll(
      '/books',
      '/invoices/attention',
      ...(await documents(site, '/invoices')),
      ...(await documents(site, '/credit-notes')),
    ),

  writes: () => [
    ...['2026-01', '2026-02'].map((month) =>
      api('POST', '/invoice-runs', { month }, { as: 'session' }),
    ),
    ...getAll('/invoices', '/credit-notes'),
    api('PUT', '/books', { locked_through: '2026-01-31' }),
    api('PUT', '/seller', { ...SELLER, invoice_prefix: 'AD-' }),
  ],
};

async function documents(site: Business, kind: string) {
  const issued = (await site.list(kind)).filter(({ opening }) => !opening);
  const paths = issued.map(({ id }) => `${kind}/${id}`);
  return [kind, ...paths.flatMap((path) => [path, `${path}/ubl`]), `${paths[0]}/pdf`];
}
