import { BillingPort, type CardMovement } from '@adtill/billing';
import { formatMoney, fromDecimal, type Difference, type Id, type Money } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { entryKey, type CardEntry } from '../domain/card-entry';
import type { CardPayment } from '../domain/card-payment';
import { CardPaymentStore } from './card-payment.store';

const PAGE_SIZE = 1_000;
/** After about seven minutes of failed checks, an entry is no longer just on its way to billing. */
const MAX_CHECKS_WHILE_WAITING = 10;
const PAID = { advertiserId: null, status: 'paid', hasProblem: null } as const;

const IS_BOOKED = 'Money that Stripe has moved is in the ledger, in the same amount';
const IS_FROM_STRIPE = 'Card money in the ledger was moved by Stripe';

export class VerifyCards extends Query<Difference[]> {}

/**
 * An entry is stored before billing books it, and marked afterwards. So entries are read first, and
 * read again for whatever only billing has, and a payment that arrives meanwhile is no difference.
 */
@QueryHandler(VerifyCards)
export class VerifyCardsHandler implements IQueryHandler<VerifyCards> {
  constructor(
    private readonly payments: CardPaymentStore,
    private readonly billing: BillingPort,
  ) {}

  async execute(): Promise<Difference[]> {
    const differences: Difference[] = [];
    const expected = new Map<string, string>();
    for await (const payment of this.paidPayments()) {
      for (const entry of payment.entries) {
        const subject = subjectOf(payment.advertiserId, entry);
        if (entry.state === 'booked') expected.set(subject, describe(entry));
        else if (isMissing(entry, payment))
          differences.push({
            check: IS_BOOKED,
            subject,
            expected: describe(entry),
            found: entry.refusal ?? 'nothing',
          });
      }
    }
    for await (const movement of this.movements()) {
      const subject = subjectOf(movement.advertiserId, movement);
      const found = describe({ ...movement, amount: fromDecimal(movement.amount) });
      const amount = expected.get(subject) ?? (await this.readAgain(movement));
      expected.delete(subject);
      if (amount === found) continue;
      const check = amount === null ? IS_FROM_STRIPE : IS_BOOKED;
      differences.push({ check, subject, expected: amount ?? 'nothing', found });
    }
    for (const [subject, amount] of expected)
      differences.push({ check: IS_BOOKED, subject, expected: amount, found: 'nothing' });
    return differences;
  }

  private async readAgain(movement: CardMovement): Promise<string | null> {
    const payment = await this.payments.findByIntent(movement.paymentReference);
    const entry = payment?.entries.find((each) => entryKey(each) === entryKey(movement));
    return entry && payment?.advertiserId === movement.advertiserId ? describe(entry) : null;
  }

  private async *paidPayments(): AsyncIterable<CardPayment> {
    let after: Id | null = null;
    do {
      const { items, next } = await this.payments.list(PAID, {
        limit: PAGE_SIZE,
        after,
        order: 'asc',
      });
      yield* items;
      after = next as Id | null;
    } while (after !== null);
  }

  private async *movements(): AsyncIterable<CardMovement> {
    let after: Id | null = null;
    do {
      const page: CardMovement[] = await this.billing.listCardMovements({
        after,
        limit: PAGE_SIZE,
      });
      yield* page;
      after = page.at(-1)?.id ?? null;
    } while (after !== null);
  }
}

function isMissing({ state }: CardEntry, { problem, checks }: CardPayment): boolean {
  return state === 'refused' ? problem !== null : checks > MAX_CHECKS_WHILE_WAITING;
}

function subjectOf(advertiserId: Id, entry: { kind: string; reference: string }): string {
  return `${entryKey(entry)} of advertiser ${advertiserId}`;
}

function describe({ amount, currency }: { amount: Money; currency: string }): string {
  return `${formatMoney(amount, currency)} ${currency}`;
}
