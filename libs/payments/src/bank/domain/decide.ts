import { formatMoney, groupBy, mapInSlices, type Day, type Id, type Money } from '@adtill/kernel';
import type { Doubt, NewPart, Suggestion } from './bank-line';
import type { KnownPayment, KnownPayments } from './known-payments';
import type { Mentions } from './mentions';
import type { Comparable } from './overlap-rules';
import { nameOf, type Name, type Payee } from './payee';
import { plainWords } from './statement';

const MAX_SUGGESTIONS = 50;
const PAYOUT = /\b(?:STRIPE|PAYOUTS?|NETTING)\b/;

/** A line that no earlier statement had. */
export interface NewLine extends Comparable {
  readonly mentions: Mentions;
  readonly duplicateOf: Id | null;
  /** Only for a debit that may send a credit back: to whom that one is booked. */
  readonly mirrored?: readonly Name[];
}

/** A line has either parts or a doubt. */
interface Decision {
  readonly parts: readonly NewPart[];
  readonly doubt: Doubt | null;
  readonly suggestions: readonly Suggestion[];
}

/** What to do with each line. Null is for a debit that has nothing to do with advertisers. */
export async function decide(
  lines: readonly NewLine[],
  payments: KnownPayments,
  booksStart: Day | null,
): Promise<(Decision | null)[]> {
  const returns = findReturns(lines);
  // Every sure link comes first, so that a guess about another line cannot take its payment.
  const links = await mapInSlices(lines, (line) => {
    if (line.amount < 0n || line.duplicateOf || line.warning || returns.has(line)) return undefined;
    const payee = solePayee(line.mentions);
    const payment = payments.withBankId(line) ?? (payee && payments.surelyOf(line, payee));
    if (payment) payments.claim([payment]);
    return payment;
  });
  return mapInSlices(lines, (line, place) => {
    const link = links[place];
    if (link) return booking(partFor(link, 'recorded', line.amount));
    if (line.amount < 0n) return decideDebit(line, returns.has(line), payments);
    return decideCredit(line, returns.has(line), payments, booksStart);
  });
}

function decideCredit(
  line: NewLine,
  isReturned: boolean,
  payments: KnownPayments,
  booksStart: Day | null,
): Decision {
  const { clear, possible } = line.mentions;
  const payees = clear.length > 0 ? withoutOwnReferences(clear) : possible;
  const held = (doubt: Doubt): Decision => holding(doubt, payees.map(suggestPayee));
  if (line.duplicateOf || line.warning === 'repeated_id') return held('possible_duplicate');
  if (line.warning) return held(line.warning);
  if (isReturned) return held('reversal');
  if (
    PAYOUT.test(plainWords(`${line.counterparty ?? ''} ${line.text} ${line.details}`)) ||
    clear.some((payee) => payments.isPaidOut(line, payee))
  )
    return held('payout');

  const typed =
    payees.length === 0
      ? payments.possiblyOfAnyone(line)
      : payees
          .map((payee) => payments.possiblyOf(line, nameOf(payee)))
          .find(({ length }) => length);
  if (typed?.length) {
    // A guess about a line that names nobody must not let the payment's own line be booked.
    if (solePayee(line.mentions)) payments.claim(typed);
    return holding('already_recorded', typed.map(suggestPayment));
  }

  const payee = solePayee(line.mentions);
  if (!payee) {
    if (clear.length > 0) return held('several_matches');
    return held(possible.length > 0 ? 'unsure_match' : 'no_match');
  }
  if (payee.currency !== line.currency) return held('other_currency');
  if (payee.invoice?.isOpening && booksStart === null) return held('opening_invoice');
  // A paid invoice of another amount suggests a mistyped number, which may be another advertiser's.
  if (clear.length === 1 && payee.invoice?.due === 0n && payee.invoice.total !== line.amount)
    return held('unsure_match');
  const { amount, currency } = line;
  const payment = { paymentAmount: amount, paymentCurrency: currency, paymentId: null };
  return booking({ kind: 'new', ...nameOf(payee), amount, ...payment });
}

/** A debit matters only if the bank calls it a reversal, or it mirrors a credit or a payment. */
function decideDebit(line: NewLine, isReturn: boolean, payments: KnownPayments): Decision | null {
  const names = [...line.names, ...(line.mirrored ?? [])];
  const returned = names.flatMap((name) => payments.returnedBy(line, name)).slice(0, 1);
  if (line.warning !== 'reversal' && !isReturn && !line.mirrored && returned.length === 0)
    return null;
  if (line.duplicateOf) return holding('possible_duplicate', []);
  // Its own credit is held back too, so there is no payment to void.
  return holding('reversal', isReturn ? [] : returned.map(suggestPayment));
}

/** The credits that a debit of the same file sends back, and those debits. */
function findReturns(lines: readonly NewLine[]): Set<NewLine> {
  const keyOf = ({ currency, names }: NewLine, amount: Money): string =>
    `${String(amount)} ${currency} ${names[0]?.advertiserId ?? ''}`;
  const named = lines.filter(({ names, duplicateOf }) => names.length > 0 && !duplicateOf);
  const credits = groupBy(named, (line) => keyOf(line, line.amount));
  const returns = new Set<NewLine>();
  for (const debit of named.filter(({ amount }) => amount < 0n)) {
    const credit = credits
      .get(keyOf(debit, -debit.amount))
      ?.find((line) => line.date <= debit.date && !returns.has(line));
    if (credit) returns.add(credit).add(debit);
  }
  return returns;
}

function solePayee({ clear }: Mentions): Payee | undefined {
  const [payee, another] = withoutOwnReferences(clear);
  return another ? undefined : payee;
}

/** An invoice's number beside its own advertiser's payment reference is one match. */
function withoutOwnReferences(payees: readonly Payee[]): Payee[] {
  const invoiced = new Set(payees.flatMap((payee) => (payee.invoice ? payee.advertiserId : [])));
  return payees.filter(({ invoice, advertiserId }) => invoice ?? !invoiced.has(advertiserId));
}

export function partFor(payment: KnownPayment, kind: 'recorded' | 'void', amount: Money): NewPart {
  const { advertiserId, invoiceId, id: paymentId } = payment;
  const paid = { paymentAmount: payment.amount, paymentCurrency: payment.currency };
  return { kind, advertiserId, invoiceId, amount, ...paid, paymentId };
}

function booking(part: NewPart): Decision {
  return { parts: [part], doubt: null, suggestions: [] };
}

function holding(doubt: Doubt, suggestions: readonly Suggestion[]): Decision {
  return { parts: [], doubt, suggestions: suggestions.slice(0, MAX_SUGGESTIONS) };
}

function suggestPayee(payee: Payee): Suggestion {
  const { invoice, currency } = payee;
  const amount = invoice && formatMoney(invoice.due, currency);
  return { ...nameOf(payee), invoiceNumber: invoice?.number ?? null, paymentId: null, amount };
}

function suggestPayment({ id, advertiserId, amount, currency }: KnownPayment): Suggestion {
  const payment = { paymentId: id, amount: formatMoney(amount, currency) };
  return { advertiserId, invoiceId: null, invoiceNumber: null, ...payment };
}
