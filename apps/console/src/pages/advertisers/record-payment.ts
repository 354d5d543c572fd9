import { statusOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { pathOf } from './account';

export type Payment = Schemas['PaymentResponse'];

export interface PaymentOutcome {
  /** With `voided` nothing was booked, and `payment` is the voided one, which can be replaced. */
  kind: 'booked' | 'repeat' | 'voided';
  payment: Payment;
}

const PATH = '/api/v1/advertisers/{advertiser_id}/payments';

export async function recordPayment(
  advertiser: { id: string },
  body: Schemas['RecordPaymentRequest'],
): Promise<PaymentOutcome> {
  const params = pathOf(advertiser);
  const findVoided = async (): Promise<PaymentOutcome | null> => {
    const query = { reference: body.reference, order: 'desc', limit: 1 } as const;
    const [last] = (await bodyOf(api.GET(PATH, { params: { ...params, query } }))).data;
    return last?.voided_on && !last.replaced_by ? { kind: 'voided', payment: last } : null;
  };
  try {
    const call = api.POST(PATH, { params, body });
    const payment = await bodyOf(call);
    if ((await call).response.status === 201) return { kind: 'booked', payment };
    return (await findVoided()) ?? { kind: 'repeat', payment };
  } catch (error) {
    const voided = statusOf(error) === 409 && (await findVoided().catch(() => null));
    if (voided) return voided;
    throw error;
  }
}
