import { refusal } from '@test/smtp';
import { api, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

/** Other topics cause emails that are sent, or that fail for want of an address. One more must wait. */
export const emails: Topic = {
  async march(site, { smtp, settle }) {
    const { made } = site;
    const account = { tax_rate: '19', billing_email: 'inbox@full.test' };
    await site.addAdvertiser('unreachable', { name: 'Volles Postfach' }, account);
    smtp.onRecipient = (address) => {
      if (address === account.billing_email) throw refusal(452, 'The mailbox is full');
    };
    await site.call('POST', `${pathOf(made.unreachable)}/payments`, {
      amount: '10',
      reference: 'wire-6',
    });
    await settle();
    smtp.onRecipient = () => {};
    [made.sentEmail] = await site.list(`/emails?advertiser_id=${made.prepaid.id}&kind=invoice`);
  },

  resumed: ({ made }) =>
    getAll(
      ...[made.unreachable, made.prepaid, made.victim, made.byCard].map(
        ({ id }) => `/emails?advertiser_id=${id}`,
      ),
    ),

  reads: () => getAll('/emails?kind=reminder', '/emails/attention', '/emails/settings'),

  /** These come before any write that could cause an email. */
  writes: ({ made }) => [
    api('POST', '/emails/resend-failed'),
    api('POST', `/emails/${made.sentEmail.id}/resend`),
  ],
};
