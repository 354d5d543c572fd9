import type Stripe from 'stripe';
import { invalid, StripeError, type StripeAccount, type Stored } from './account';

type Handler = (account: StripeAccount, params: any, id: string, origin: string) => unknown;

/** Stripe refuses a parameter that it does not know. These are the ones that the stand-in acts on. */
const route =
  <Params>(known: (keyof Params)[], handle: Handler): Handler =>
  (account, params, ...rest) => {
    const unknown = Object.keys(params).find((name) => !known.includes(name as keyof Params));
    if (unknown) throw invalid(`Received unknown parameter: ${unknown}`, 'parameter_unknown');
    return handle(account, params, ...rest);
  };

function find<T>(objects: Map<string, T>, id: string) {
  const found = objects.get(id);
  if (!found) throw invalid(`No such object: '${id}'`, 'resource_missing', 404);
  return found;
}

/** Written apart from Adtill's own rules, and in Stripe's units. */
const MINIMUMS: Record<string, number> = { usd: 50, eur: 50, gbp: 30, jpy: 50, huf: 17_500 };
const STEPS: Record<string, number> = {
  isk: 100,
  ugx: 100,
  bhd: 10,
  jod: 10,
  kwd: 10,
  omr: 10,
  tnd: 10,
};

function amountOf(text: string, currency: string) {
  if (!/^[a-z]{3}$/.test(currency)) throw invalid(`Invalid currency: ${currency}`);
  if (!/^\d+$/.test(text)) throw invalid(`Invalid integer: ${text}`, 'parameter_invalid_integer');
  const amount = Number(text);
  if (amount < (MINIMUMS[currency] ?? 1))
    throw invalid('The amount is too small', 'amount_too_small');
  if (amount > 99_999_999)
    throw invalid('The amount must be no more than 999,999.99', 'amount_too_large');
  if (amount % (STEPS[currency] ?? 1) !== 0)
    throw invalid(`The amount is not valid in ${currency}`);
  return amount;
}

/** Newest first. Pages are short, so that a client which reads only the first is found out. */
function list(url: string, objects: { id: string }[], { limit = 10, starting_after }: any) {
  const newestFirst = objects.toReversed();
  const rest = newestFirst.slice(newestFirst.findIndex(({ id }) => id === starting_after) + 1);
  const size = Math.min(Number(limit), 20);
  return { object: 'list', url, data: rest.slice(0, size), has_more: rest.length > size };
}

const unexpectedState = ({ status }: Stored<Stripe.PaymentIntent>) =>
  invalid(`This PaymentIntent has a status of ${status}`, 'payment_intent_unexpected_state');

export const ROUTES: Record<string, Handler> = {
  'POST /v1/checkout/sessions': route<Stripe.Checkout.SessionCreateParams>(
    [
      'adaptive_pricing',
      'allowed_payment_method_types',
      'cancel_url',
      'client_reference_id',
      'custom_text',
      'customer_creation',
      'line_items',
      'managed_payments',
      'metadata',
      'mode',
      'payment_intent_data',
      'success_url',
    ],
    (account, params, _, origin) => {
      const { currency, unit_amount } = params.line_items[0].price_data;
      const id = account.newId(account.livemode ? 'cs_live' : 'cs_test');
      const session: Stored<Stripe.Checkout.Session> = {
        id,
        object: 'checkout.session',
        mode: params.mode,
        status: 'open',
        payment_status: 'unpaid',
        url: `${origin}/pay/${id}`,
        amount_total: amountOf(unit_amount, currency),
        currency,
        customer: null,
        payment_intent: null,
        client_reference_id: params.client_reference_id,
        metadata: params.metadata,
        success_url: params.success_url,
        cancel_url: params.cancel_url,
        created: account.now(),
        expires_at: account.now() + 86_400,
        livemode: account.livemode,
      };
      account.sessions.set(id, session);
      account.orders.set(id, params);
      return session;
    },
  ),

  'GET /v1/checkout/sessions/{id}': route([], (account, _, id) => {
    const session = find(account.sessions, id);
    if (session.status === 'open' && session.expires_at! <= account.now()) account.expire(id);
    return session;
  }),

  'POST /v1/payment_intents': route<Stripe.PaymentIntentCreateParams>(
    [
      'allowed_payment_method_types',
      'amount',
      'currency',
      'customer',
      'description',
      'metadata',
      'payment_method',
    ],
    (account, params) => {
      if (find(account.cards, params.payment_method).customer !== params.customer)
        throw invalid('The PaymentMethod is not attached to this Customer');
      return account.addIntent({ ...params, amount: amountOf(params.amount, params.currency) });
    },
  ),

  'GET /v1/payment_intents/{id}': route<Stripe.PaymentIntentRetrieveParams>(
    ['expand'],
    (account, { expand = [] }, id) => {
      const intent = find(account.intents, id);
      const charge = account.charges.get(intent.latest_charge as string) ?? null;
      return expand.includes('latest_charge') ? { ...intent, latest_charge: charge } : intent;
    },
  ),

  'POST /v1/payment_intents/{id}/confirm': route<Stripe.PaymentIntentConfirmParams>(
    ['error_on_requires_action', 'off_session'],
    (account, params, id) => {
      const intent = find(account.intents, id);
      // Rules for an intent without `payment_method_types`, from Stripe's changelog of 2023-08-16.
      if (params.error_on_requires_action)
        throw invalid('error_on_requires_action cannot be used with automatic payment methods');
      if (params.off_session !== 'true') throw invalid('A return_url must be given');
      if (intent.status !== 'requires_confirmation') throw unexpectedState(intent);
      const card = find(account.cards, intent.payment_method as string);
      if (card.customer === null)
        throw invalid('The PaymentMethod was detached, and may not be used again');
      if (account.charge(intent, card)) return intent;
      throw new StripeError(402, { type: 'card_error', ...card.declines! });
    },
  ),

  'POST /v1/payment_intents/{id}/cancel': route<Stripe.PaymentIntentCancelParams>(
    ['cancellation_reason'],
    (account, params, id) => {
      const intent = find(account.intents, id);
      if (!intent.status!.startsWith('requires_')) throw unexpectedState(intent);
      account.emit(
        'payment_intent.canceled',
        Object.assign(intent, { ...params, status: 'canceled' }),
      );
      return intent;
    },
  ),

  'POST /v1/payment_methods/{id}/detach': route([], (account, _, id) => {
    find(account.cards, id).customer = null;
    return {
      id,
      object: 'payment_method',
      type: 'card',
      customer: null,
    } satisfies Partial<Stripe.PaymentMethod>;
  }),

  'GET /v1/refunds': route<Stripe.RefundListParams>(
    ['expand', 'limit', 'payment_intent', 'starting_after'],
    (account, params) => {
      const isExpanded = params.expand?.includes('data.failure_balance_transaction');
      const refunds = account.refunds
        .filter(({ payment_intent }) => payment_intent === params.payment_intent)
        .map((refund: any) =>
          isExpanded
            ? refund
            : { ...refund, failure_balance_transaction: refund.failure_balance_transaction?.id },
        );
      return list('/v1/refunds', refunds, params);
    },
  ),

  'GET /v1/disputes': route<Stripe.DisputeListParams>(
    ['limit', 'payment_intent', 'starting_after'],
    (account, params) => {
      const disputes = account.disputes.filter(
        ({ payment_intent }) => payment_intent === params.payment_intent,
      );
      return list('/v1/disputes', disputes, params);
    },
  ),

  'GET /v1/events': route<Stripe.EventListParams>(
    ['created', 'limit', 'starting_after', 'types'],
    (account, params) => {
      if (params.types.length > 20) throw invalid('At most 20 types may be given');
      const since = Math.max(Number(params.created.gte), account.now() - 30 * 86_400);
      const events = account.events.filter(
        ({ type, created }) => params.types.includes(type) && created >= since,
      );
      return list('/v1/events', events, params);
    },
  ),
};

/** Reads Stripe's form encoding, in which `a[0][b]=c` is `{a: [{b: 'c'}]}`. */
export function parseForm(text: string) {
  const root: any = {};
  for (const [key, value] of new URLSearchParams(text)) {
    const names = key.replaceAll(']', '').split('[');
    const parent = names
      .slice(0, -1)
      .reduce((at, name, depth) => (at[name] ??= /^\d+$/.test(names[depth + 1]!) ? [] : {}), root);
    parent[names.at(-1)!] = value;
  }
  return root;
}
