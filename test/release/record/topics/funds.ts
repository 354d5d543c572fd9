import { api, getAll, pathOf, TYPO } from '../requests';
import type { Topic } from '../topic';

/** Payments, refunds, promotional credit and fees, and the voiding of each. */
export const funds: Topic = {
  async january(site) {
    const { made } = site;
    const prepaid = pathOf(made.prepaid);
    await site.remember('credit', 'POST', `${prepaid}/promo-credits`, {
      amount: '20',
      reference: 'welcome',
      reason: 'Welcome',
      expires_on: '2026-01-31',
    });
    await site.remember('fee', 'POST', `${pathOf(made.onCredit)}/fees`, {
      amount: '150',
      reference: 'newsletter',
      description: 'Newsletter',
      campaign_id: made.views.id,
    });
    await site.remember('voided', 'POST', `${prepaid}/payments`, {
      amount: '1000',
      reference: 'wire-2',
    });
    await site.call('POST', `${prepaid}/payments/${made.voided.id}/void`, { reason: 'Chargeback' });
    await site.remember('refund', 'POST', `${prepaid}/refunds`, {
      amount: '10',
      reference: 'refund-1',
      reason: 'Paid too much',
    });
  },

  february: (site) =>
    site.call('POST', `${pathOf(site.made.prepaid)}/promo-credits`, {
      amount: '0.75',
      reference: 'lasting',
    }),

  async march(site) {
    const { made } = site;
    const inYen = pathOf(made.inYen);
    const addBoth = async (reference: string) => ({
      credit: await site.call('POST', `${inYen}/promo-credits`, { amount: '500', reference }),
      fee: await site.call('POST', `${inYen}/fees`, {
        amount: '900',
        reference,
        description: 'Translation',
      }),
    });
    const mistaken = await addBoth('mistaken');
    await site.call('POST', `${inYen}/promo-credits/${mistaken.credit.id}/void`, TYPO);
    await site.call('POST', `${inYen}/fees/${mistaken.fee.id}/void`, TYPO);
    made.toVoid = await addBoth('to-void');
    await site.remember('withheld', 'POST', '/payments/batch', payout(made.onCredit, 'payout-1'));
  },

  reads: ({ made }) =>
    getAll(
      '/accounts',
      ...[made.prepaid, made.onCredit, made.inYen].flatMap((advertiser) =>
        ['account', 'ledger', 'payments', 'promo-credits', 'fees'].map(
          (part) => `${pathOf(advertiser)}/${part}`,
        ),
      ),
      `${pathOf(made.prepaid)}/refunds`,
    ),

  writes({ made }) {
    const [prepaid, onCredit, inYen] = [made.prepaid, made.onCredit, made.inYen].map(pathOf);
    const wire = { amount: '200', reference: 'wire-5' };
    return [
      api('POST', `${onCredit}/fees`, { amount: '30', reference: 'extra', description: 'Extra' }),
      api('POST', `${prepaid}/promo-credits`, { amount: '5', reference: 'spring' }),
      api('POST', `${prepaid}/refunds`, { amount: '1', reference: 'refund-2' }),
      api('POST', `${onCredit}/payments`, wire, { as: 'session' }),
      api('POST', '/payments/batch', payout(made.onCredit, 'payout-2')),
      api('POST', `${prepaid}/payments/${made.voided.id}/void`, { reason: 'Chargeback' }),
      api('POST', `${inYen}/promo-credits/${made.toVoid.credit.id}/void`, TYPO),
      api('POST', `${inYen}/fees/${made.toVoid.fee.id}/void`, TYPO),
    ];
  },
};

const payout = ({ id }: { id: string }, reference: string) => ({
  payments: [{ advertiser_id: id, amount: '12', reference, channel: 'netting' }],
});
