import {
  formatMoney,
  indexBy,
  isStatementReference,
  sum,
  type Difference,
  type Id,
} from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { referenceOf, type BankLine } from '../domain/bank-line';
import { BankStore } from './bank.store';
import { ALL_DAYS, BillingLookup } from './billing-lookup';

const LINES_PER_PAGE = 1_000;
const MAX_DIFFERENCES = 100;

type Settled = Pick<BankLine, 'id' | 'status' | 'amount' | 'currency' | 'parts'>;

/** Compares the lines of all statements with billing's payments, in both directions. */
export class VerifyBankLines extends Query<Difference[]> {}

@QueryHandler(VerifyBankLines)
export class VerifyBankLinesHandler implements IQueryHandler<VerifyBankLines> {
  constructor(
    private readonly store: BankStore,
    private readonly lookup: BillingLookup,
  ) {}

  async execute(): Promise<Difference[]> {
    const lines = await this.readLines();
    const payments = await this.lookup.allPayments(ALL_DAYS, 'bank');
    const paymentsById = indexBy(payments, ({ id }) => id);
    const differences: Difference[] = [];
    const compare = (check: string, subject: string, expected: string, found: string): void => {
      if (expected !== found) differences.push({ check, subject, expected, found });
    };

    for (const { id, status, amount, currency, parts } of lines) {
      const whole = status === 'unmatched' || status === 'ignored' ? 0n : amount;
      const shares = sum(parts, (part) => (amount < 0n ? -part.amount : part.amount));
      const [expected, found] = [formatMoney(whole, currency), formatMoney(shares, currency)];
      compare('The parts of a bank line add up to it', `bank line ${id}`, expected, found);
      for (const part of status === 'booked' ? parts : []) {
        const payment = part.paymentId && paymentsById.get(part.paymentId);
        // Finance may void any bank payment later, so only a line that voids one asks about that.
        const state = (isVoided: boolean): string =>
          part.kind === 'void' && isVoided ? ', voided' : '';
        compare(
          'Each part of a booked bank line is a payment',
          `bank line ${id}`,
          `${formatMoney(part.paymentAmount, part.paymentCurrency)} of ${part.advertiserId}${state(true)}`,
          payment
            ? `${payment.amount} of ${payment.advertiserId}${state(payment.isVoided)}`
            : 'none',
        );
      }
    }

    // Lines are read again, because one may have been assigned while the payments were read.
    const parts = [...lines, ...(await this.readLines())].flatMap((line) => line.parts);
    const references = new Set(parts.map(referenceOf));
    for (const { id, reference, isVoided } of payments) {
      if (!isVoided && isStatementReference(reference) && !references.has(reference))
        compare('A payment from a statement has its bank line', `payment ${id}`, 'a line', 'none');
    }
    return differences.slice(0, MAX_DIFFERENCES);
  }

  private async readLines(): Promise<Settled[]> {
    const filter = { status: null, doubt: null, statementId: null, search: null };
    const lines: Settled[] = [];
    for (let after: Id | null = null; ; after = lines.at(-1)?.id ?? null) {
      const page = await this.store.list(filter, { limit: LINES_PER_PAGE, after, order: 'asc' });
      for (const { id, status, amount, currency, parts } of page.items)
        lines.push({ id, status, amount, currency, parts });
      if (page.next === null) return lines;
    }
  }
}
