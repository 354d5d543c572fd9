import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { statusOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { asHarmless } from '../../api/harmless';
import { pathOf } from '../advertisers/account';

export type Card = Schemas['CardResponse'];
export type CardPayment = Schemas['CardPaymentResponse'];

const NO_CHECKOUT = 'Stripe’s page could not be opened, and the card was not charged';

/** Its data is null if the installation runs without its payments service. */
export function useCardQuery(id: string): UseQueryResult<Card | null> {
  return useQuery({
    queryKey: ['card', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/advertisers/{advertiser_id}/card', { params: pathOf({ id }) })).catch(
        (error: unknown) => {
          if (statusOf(error) === 404) return null;
          throw error;
        },
      ),
  });
}

/** For a page that can do without cards. Undefined while it loads, and null if none can be used. */
export function useCard(id: string): Card | null | undefined {
  const { data, isError } = useCardQuery(id);
  return data === undefined && isError ? null : data;
}

/** Leaves the console for Stripe's page, which sends the payer back to `CardPaymentPage`. */
export async function goToCheckout(
  id: string,
  body: Schemas['CreateCheckoutRequest'],
): Promise<void> {
  const params = pathOf({ id });
  const call = api.POST('/api/v1/advertisers/{advertiser_id}/checkouts', { params, body });
  const { url } = await bodyOf(call).catch(asHarmless(NO_CHECKOUT));
  if (!url) throw new Error(NO_CHECKOUT);
  location.assign(url);
}
