import { useQuery } from '@tanstack/react-query';
import { statusOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { pathOf } from '../advertisers/account';

export type Card = Schemas['CardResponse'];
export type CardPayment = Schemas['CardPaymentResponse'];

/** Undefined while it loads. Null if the installation runs without its payments service. */
export function useCard(id: string): Card | null | undefined {
  const { data, isError } = useQuery({
    queryKey: ['card', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/advertisers/{advertiser_id}/card', { params: pathOf({ id }) })).catch(
        (error: unknown) => {
          if (statusOf(error) === 404) return null;
          throw error;
        },
      ),
  });
  return data === undefined && isError ? null : data;
}

/** Leaves the console for Stripe's page, which sends the payer back to `CardPaymentPage`. */
export async function goToCheckout(
  id: string,
  body: Schemas['CreateCheckoutRequest'],
): Promise<void> {
  const params = pathOf({ id });
  const { url } = await bodyOf(
    api.POST('/api/v1/advertisers/{advertiser_id}/checkouts', { params, body }),
  );
  if (url) location.assign(url);
}
