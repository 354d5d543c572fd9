import {
  formatMoney,
  InvalidError,
  optional,
  parseId,
  toValues,
  type DecimalInput,
} from '@adtill/kernel';
import { CountOf, Field, PageQuery, parseNested, type CountedResponse } from '@adtill/platform';
import type { LineFilter } from '../application/bank.store';
import { MAX_PARTS, type AssignmentDraft, type PartDraft } from '../domain/assignment';
import {
  DOUBTS,
  EXPLANATIONS,
  LINE_STATUSES,
  PART_KINDS,
  type BankLine,
  type Doubt,
  type LineStatus,
  type Part,
} from '../domain/bank-line';

const OPTIONAL = { optional: true, nullable: true };

class BankLinePartRequest {
  @Field('id', { ...OPTIONAL, description: 'Default: the invoice’s.' })
  advertiser_id?: string | null;
  @Field('id', OPTIONAL) invoice_id?: string | null;
  @Field('id', {
    ...OPTIONAL,
    description:
      'For a credit, the payment that was already typed in; nothing is booked. For a debit, the payment to void.',
  })
  payment_id?: string | null;
  @Field('decimal', {
    ...OPTIONAL,
    description: 'In the line’s currency. Each of `parts` has one.',
  })
  amount?: DecimalInput | null;
  @Field('decimal', {
    ...OPTIONAL,
    description: 'What to book, if the advertiser pays in another currency.',
  })
  converted_amount?: DecimalInput | null;

  toPart(): PartDraft {
    return {
      advertiserId: optional(this.advertiser_id, parseId),
      invoiceId: optional(this.invoice_id, parseId),
      paymentId: optional(this.payment_id, parseId),
      amount: this.amount ?? null,
      convertedAmount: this.converted_amount ?? null,
    };
  }
}

export class AssignBankLineRequest extends BankLinePartRequest {
  @Field(BankLinePartRequest, {
    optional: true,
    list: { min: 1, max: MAX_PARTS },
    description: 'Splits the line, in place of the other fields. They add up to its amount.',
  })
  parts?: object[];
  @Field('boolean', {
    optional: true,
    description: 'Books it although a like payment was typed in.',
  })
  is_new?: boolean;

  async toDraft(): Promise<AssignmentDraft> {
    const whole = this.toPart();
    if (!this.parts) return whole;
    if (Object.values(whole).some((value) => value !== null))
      throw InvalidError.field('parts', 'must not come with the fields of a single part');
    const parts: PartDraft[] = [];
    for (const [place, part] of this.parts.entries())
      parts.push((await parseNested(['parts', String(place)], BankLinePartRequest, part)).toPart());
    return parts;
  }
}

export class IgnoreBankLineRequest {
  @Field('text', OPTIONAL) reason?: string | null;
}

export class ReopenBankLineRequest {
  @Field('text', { description: 'Also the reason of each void, which the advertiser sees.' })
  reason!: string;
}

export class BankLinesQuery extends PageQuery {
  @Field(LINE_STATUSES, { optional: true }) status?: LineStatus;
  @Field(DOUBTS, { optional: true }) reason?: Doubt;
  @Field('id', { optional: true }) statement_id?: string;
  @Field('text', { optional: true, description: 'A part of the text or the counterparty.' })
  search?: string;

  toFilter(): LineFilter {
    return {
      status: this.status ?? null,
      doubt: this.reason ?? null,
      statementId: optional(this.statement_id, parseId),
      search: this.search ?? null,
    };
  }
}

class BankLinePartResponse {
  @Field(PART_KINDS, {
    description: 'A new payment, one that was typed in before, or the void of one that went back.',
  })
  kind!: Part['kind'];
  @Field('id') advertiser_id!: string;
  @Field('id', { nullable: true }) invoice_id!: string | null;
  @Field('amount', { description: 'In the line’s currency.' }) amount!: string;
  @Field('id', { nullable: true }) payment_id!: string | null;
  @Field('amount') payment_amount!: string;
  @Field('text') payment_currency!: string;
}

class BankLineSuggestionResponse {
  @Field('id') advertiser_id!: string;
  @Field('id', { nullable: true }) invoice_id!: string | null;
  @Field('text', { nullable: true }) invoice_number!: string | null;
  @Field('id', { nullable: true }) payment_id!: string | null;
  @Field('amount', {
    nullable: true,
    description: 'The payment’s amount, or what was due on the invoice at the import.',
  })
  amount!: string | null;
}

export class BankLineResponse {
  @Field('id') id!: string;
  @Field('id') statement_id!: string;
  @Field(LINE_STATUSES) status!: LineStatus;
  @Field('date') date!: string;
  @Field('amount', { description: 'Below zero for a debit.' }) amount!: string;
  @Field('text') currency!: string;
  @Field('amount', { nullable: true, description: 'What banks charged, if the file says so.' })
  charges!: string | null;
  @Field('text') text!: string;
  @Field('text', { description: 'What else the banks say about it.' }) details!: string;
  @Field('text', { nullable: true }) counterparty!: string | null;
  @Field('text', { nullable: true, description: 'Your own account.' }) account!: string | null;
  @Field('text', { nullable: true }) bank_id!: string | null;
  @Field(DOUBTS, { nullable: true, description: 'Why it was last put on the list.' })
  reason!: Doubt | null;
  @Field('text', { nullable: true, description: 'The reason, as a sentence.' })
  explanation!: string | null;
  @Field('text', { nullable: true, description: 'Why it was ignored, reopened or refused.' })
  note!: string | null;
  @Field('id', { nullable: true, description: 'The line that it may repeat.' })
  duplicate_of!: string | null;
  @Field(BankLineSuggestionResponse, { list: true }) suggestions!: BankLineSuggestionResponse[];
  @Field(BankLinePartResponse, { list: true }) parts!: BankLinePartResponse[];
  @Field('instant') updated_at!: string;
}

export function showLine(line: BankLine): BankLineResponse {
  const { id, statementId, status, date, amount, currency, charges, text, details, doubt } = line;
  const { counterparty, account, bankId, note, duplicateOf, suggestions, updatedAt } = line;
  return toValues(
    {
      ...{ id, statementId, status, date, amount, currency, charges, text, details },
      ...{ counterparty, account, bankId },
      reason: doubt,
      explanation: doubt && EXPLANATIONS[doubt],
      ...{ note, duplicateOf, suggestions },
      parts: line.parts.map(({ id: _, ...part }) => ({
        ...part,
        paymentAmount: formatMoney(part.paymentAmount, part.paymentCurrency),
      })),
      updatedAt,
    },
    currency,
  );
}

export class BankLineAttentionResponse {
  @Field(CountOf(BankLineResponse)) unmatched!: CountedResponse<BankLineResponse>;
}
