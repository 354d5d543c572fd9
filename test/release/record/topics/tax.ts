import { api, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

/** The treatments that no other topic has, a change of rate, and tax in a foreign currency. */
export const tax: Topic = {
  async january(site) {
    const addWithFee = async (name: string, fields: object, account: object) => {
      const advertiser = await site.addAdvertiser(name, fields, {
        credit_limit: '900',
        ...account,
      });
      const fee = { amount: '200', reference: 'setup', description: 'Setup' };
      await site.call('POST', `${pathOf(advertiser)}/fees`, fee);
    };
    await addWithFee('inDollars', { name: 'Export AG', currency: 'USD' }, { tax_rate: '19' });
    await addWithFee(
      'exempt',
      { name: 'Hilfswerk e. V.' },
      { tax_category: 'exempt', tax_exemption_reason: 'Exempt under § 4 UStG' },
    );
    await addWithFee('held', { name: 'Ohne Angabe GmbH' }, {});
    await site.call('PUT', '/exchange-rates/2026-01/USD', { rate: '0.8765' });
  },

  march: (site) =>
    site.call('PATCH', `${pathOf(site.made.inDollars)}/account`, {
      tax_rate: '21',
      tax_rate_from: '2026-04',
    }),

  reads: ({ made }) =>
    getAll(
      '/exchange-rates',
      '/accounts/attention',
      ...[made.inDollars, made.exempt, made.held].map((taxed) => `${pathOf(taxed)}/account`),
    ),

  writes: () => [
    api('PUT', '/exchange-rates/2026-02/USD', { rate: '0.88' }),
    api('PATCH', '/seller', { tax_rate: '19' }),
    api('POST', '/seller/apply-tax-rate', {}),
  ],
};
