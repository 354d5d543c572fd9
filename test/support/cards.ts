import type { INestApplicationContext } from '@nestjs/common';
import { CheckDuePaymentsJob } from '../../libs/payments/src/cards/presentation/check-due-payments.job';
import { ReadMissedNoticesJob } from '../../libs/payments/src/cards/presentation/read-missed-notices.job';
import { StartTopUpsJob } from '../../libs/payments/src/cards/presentation/start-top-ups.job';
import type { ApiClient } from './api-client';
import { FakeClock, useApp } from './app';
import { openBooks } from './finance';
import { StripeStandIn } from './stripe';

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** A stand-in for the tests of a file. Give `settings` to a `useApp` that comes after it. */
export function useStripe(
  options?: ConstructorParameters<typeof StripeStandIn>[0],
  settings: Record<string, string> = {},
) {
  const stripe = new StripeStandIn(options);
  beforeAll(async () => void Object.assign(settings, (await stripe.listen()).settings));
  afterAll(() => stripe.stop());
  return { stripe, settings };
}

/** Does at once what the server's jobs for cards do. */
export async function runCardJobs({ nest }: { nest: INestApplicationContext }) {
  const { signal } = new AbortController();
  for (const job of [
    ReadMissedNoticesJob,
    CheckDuePaymentsJob,
    StartTopUpsJob,
    CheckDuePaymentsJob,
  ])
    await nest.get(job).run(signal);
}

/** Pays a new checkout, and has Adtill ask about it. */
export async function payByCard(
  api: ApiClient,
  stripe: StripeStandIn,
  advertiserId: string,
  body: object,
  options?: Parameters<StripeStandIn['pay']>[1],
) {
  const { id, url } = await api.ok('POST', `/advertisers/${advertiserId}/checkouts`, body);
  const paid = stripe.pay(url, options);
  await api.ok('POST', `/card-payments/${id}/check`);
  return { id: id as string, ...paid };
}

/** An application with cards on, whose clock the stand-in shares. */
export function useCards(start = '2026-11-10T12:00:00Z') {
  const clock = new FakeClock(start);
  const { stripe, settings } = useStripe({ clock });
  const app = useApp({ clock }, settings);
  beforeEach(() => {
    stripe.fault = () => {};
    stripe.unsent.length = 0;
  });
  return {
    app,
    stripe,
    clock,
    deliver: () => stripe.deliver(app.url),
    /** Lets time pass, and runs the jobs. */
    later: (ms = MINUTE_MS) => {
      clock.advance(ms);
      return runCardJobs(app);
    },
    /** An advertiser with a campaign at 1.00 a click. */
    newPayer: async (fields?: Parameters<typeof openBooks>[1]) => {
      const books = await openBooks(app.api, fields);
      const manager = await app.api.as('manager', books.id);
      return {
        ...books,
        manager,
        balance: async () => (await books.account()).balance,
        checkOut: (body: object) => manager.ok('POST', `${books.path}/checkouts`, body),
        pay: (body: object, options?: Parameters<StripeStandIn['pay']>[1]) =>
          payByCard(app.api, stripe, books.id, body, options),
        cardPayments: async () => (await manager.ok('GET', '/card-payments')).data,
        card: () => manager.ok('GET', `${books.path}/card`),
        autoTopUp: () => manager.ok('GET', `${books.path}/auto-top-up`),
      };
    },
  };
}
