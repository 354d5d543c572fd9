import { useApi } from '../../api/client';
import { formatMoney } from '../../format/numbers';
import { useMe } from '../../session/session';
import { pathOf } from '../advertisers/account';
import type { Concern } from '../overview/concern';

/** An advertiser's stopped top-ups, or for the operator, card money that is not in the books. */
export function useCardConcerns(): Concern[] {
  const { advertiser_id: id } = useMe();
  const topUp = useApi(
    'get',
    '/api/v1/advertisers/{advertiser_id}/auto-top-up',
    { params: pathOf({ id: id ?? '' }) },
    { enabled: id !== null },
  ).data;
  const unbooked = useApi(
    'get',
    '/api/v1/card-payments',
    { params: { query: { has_problem: true, limit: 10 } } },
    { enabled: id === null },
  ).data;
  if (topUp?.stop_message) {
    const to = `/advertisers/${id}/card`;
    return [
      {
        subject: 'Automatic top-up',
        detail: topUp.stop_message,
        label: 'Stopped',
        color: 'red',
        to,
      },
    ];
  }
  return (unbooked?.data ?? []).map((payment) => ({
    subject: `A card payment of ${formatMoney(payment.amount, payment.currency)}`,
    detail: payment.problem ?? '',
    label: 'Not booked',
    color: 'red',
    to: `/card-payments/${payment.id}`,
  }));
}
