import { statusOf } from '../../api/api-error';
import { useApi } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { useMay, useMe } from '../../session/session';
import { pathOf } from '../advertisers/account';
import type { Concern } from './concern';
import * as wording from './concern-wording';

interface Answer<Data> {
  data: Data | undefined;
  error: unknown;
  isLoading: boolean;
  refetch: () => unknown;
}

/** One request's part of the panel. It can fail alone, as when one service is down. */
export interface ConcernSource extends Omit<Answer<never>, 'data'> {
  /** What it looks at, as in "Invoices could not be checked". */
  name: string;
  concerns: Concern[];
}

export function useConcerns(): ConcernSource[] {
  const { advertiser_id: ownId } = useMe();
  const { seeAll, moveMoney } = useMay();
  const operator = { enabled: seeAll };
  const finance = { enabled: moveMoney };
  // An advertiser reads of its own suspension at the top of the page.
  const advertisers = useApi('get', '/api/v1/advertisers/attention', {}, operator);
  const campaigns = useApi('get', '/api/v1/campaigns/attention');
  const invoices = useApi('get', '/api/v1/invoices/attention');
  const accounts = useApi('get', '/api/v1/accounts/attention', {}, finance);
  const cards = useApi('get', '/api/v1/card-payments/attention', {}, operator);
  const bank = useApi('get', '/api/v1/bank-lines/attention', {}, finance);
  const emails = useApi('get', '/api/v1/emails/attention', {}, operator);
  const topUp = useApi(
    'get',
    '/api/v1/advertisers/{advertiser_id}/auto-top-up',
    { params: pathOf({ id: ownId ?? '' }) },
    { enabled: !seeAll },
  );
  const owners = useAdvertisers(
    seeAll && campaigns.data ? Object.values(campaigns.data).flatMap(({ data }) => data) : [],
  );
  return [
    sourceOf('Advertisers', advertisers, wording.advertiserConcerns),
    sourceOf('Invoices', invoices, wording.invoiceConcerns),
    sourceOf('Automatic top-up', ofPayments(topUp), ({ stop_message: message }) =>
      wording.topUpConcerns(ownId ?? '', message),
    ),
    sourceOf('Campaigns', campaigns, (found) =>
      wording.campaignConcerns(found, ({ advertiser_id: id }) => owners.get(id)?.name),
    ),
    sourceOf('Card payments', ofPayments(cards), wording.cardConcerns),
    sourceOf('Bank lines', ofPayments(bank), wording.bankConcerns),
    sourceOf('Billing details', accounts, wording.accountConcerns),
    sourceOf('Emails', emails, wording.emailConcerns),
  ];
}

/** After a failed refresh the earlier answer is dropped, because it may no longer be true. */
function sourceOf<Data>(
  name: string,
  { data, error, isLoading, refetch }: Answer<Data>,
  toConcerns: (data: Data) => Concern[],
): ConcernSource {
  return { name, error, isLoading, refetch, concerns: data && !error ? toConcerns(data) : [] };
}

/** An installation may leave payments out, and then has none of its routes. */
function ofPayments<Data>({ data, error, isLoading, refetch }: Answer<Data>): Answer<Data> {
  return { data, error: statusOf(error) === 404 ? null : error, isLoading, refetch };
}
