import { BillingPort, type PaymentFilter, type RecordedPayment } from '@adtill/billing';
import { entryOf, forEachInSlices, fromDecimal, type Day, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { KnownPayment } from '../domain/known-payments';
import { findMentions, wordsOf, type Mentions } from '../domain/mentions';
import type { Payee } from '../domain/payee';
import type { StatementLine } from '../domain/statement';

/** These keep a call to billing as another service within the limit of a body. */
const WORDS_PER_CALL = 10_000;
const PAYMENTS_PER_CALL = 2_000;

export const ALL_DAYS = { from: '1900-01-01', to: '9999-12-31' };

type Span = Pick<PaymentFilter, 'from' | 'to' | 'advertiserIds'>;

/** Asks billing what a statement's lines are about. */
@Injectable()
export class BillingLookup {
  constructor(private readonly billing: BillingPort) {}

  booksStart(): Promise<Day | null> {
    return this.billing.getBooksStart();
  }

  /** For each line, in order. */
  async mentionsIn(lines: readonly StatementLine[]): Promise<Mentions[]> {
    const mentions: Mentions[] = [];
    while (mentions.length < lines.length) {
      const batch: { line: StatementLine; inText: string[]; inDetails: string[] }[] = [];
      const words: string[] = [];
      for (const line of lines.slice(mentions.length)) {
        const [inText, inDetails] = [wordsOf(line.text), wordsOf(line.details)];
        batch.push({ line, inText, inDetails });
        if (words.push(...inText, ...inDetails) >= WORDS_PER_CALL) break;
      }
      const payeesOf = await this.lookUp(words);
      await forEachInSlices(batch, ({ line, inText, inDetails }) => {
        const size = line.amount < 0n ? -line.amount : line.amount;
        const amounts = [size, size + (line.charges ?? 0n)];
        const named = findMentions(line.text, payeesOf(inText), amounts);
        const isSilent = named.clear.length + named.possible.length === 0;
        mentions.push(isSilent ? findMentions(line.details, payeesOf(inDetails), amounts) : named);
      });
    }
    return mentions;
  }

  /** Leaves out those that were voided. */
  async payments(span: Span): Promise<KnownPayment[]> {
    return (await this.allPayments(span))
      .filter(({ isVoided }) => !isVoided)
      .map((payment) => ({
        ...payment,
        amount: fromDecimal(payment.amount),
        date: payment.receivedOn,
      }));
  }

  async allPayments(span: Span, channel: 'bank' | null = null): Promise<RecordedPayment[]> {
    const payments: RecordedPayment[] = [];
    for (;;) {
      const after = payments.at(-1)?.id ?? null;
      const limit = PAYMENTS_PER_CALL;
      const page = await this.billing.listPayments({ ...span, channel, after, limit });
      payments.push(...page);
      if (page.length < limit) return payments;
    }
  }

  private async lookUp(words: readonly string[]): Promise<(words: string[]) => Payee[]> {
    const payees = new Map<Id, Payee>();
    const byWord = new Map<string, Payee[]>();
    for (const match of await this.billing.matchWords([...new Set(words)])) {
      const { advertiserId, currency, invoice } = match;
      const payee = entryOf(payees, invoice?.invoiceId ?? advertiserId, () => ({
        advertiserId,
        currency,
        invoice: invoice && {
          id: invoice.invoiceId,
          number: invoice.number,
          total: fromDecimal(invoice.total),
          due: fromDecimal(invoice.amountDue),
          isOpening: invoice.isOpening,
        },
      }));
      entryOf(byWord, match.word, () => []).push(payee);
    }
    return (asked) => [...new Set(asked.flatMap((word) => byWord.get(word) ?? []))];
  }
}
