import { BillingPort } from '@adtill/billing';
import { Clock, ConflictError, IdGenerator, indexBy, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BankLineAssigned } from '../../payments.events';
import {
  assertNotTyped,
  parseAssignment,
  repeatsAssignment,
  type Assignable,
  type AssignmentDraft,
} from '../domain/assignment';
import { assertUnassigned, statusWith, type BankLine } from '../domain/bank-line';
import { lineChange } from '../domain/event-builders';
import { KnownPayments } from '../domain/known-payments';
import { BankStore } from './bank.store';
import { ALL_DAYS, BillingLookup } from './billing-lookup';
import { IMPORT_QUEUE } from './import-statement';
import { LineSettler } from './line-settler';

interface AssignInput {
  readonly id: Id;
  readonly draft: AssignmentDraft;
  /** Finance vouches that it is none of the payments that were typed in. */
  readonly isNew: boolean;
}

export class AssignLine extends Command<BankLine> {
  constructor(readonly input: AssignInput) {
    super();
  }
}

@CommandHandler(AssignLine)
export class AssignLineHandler implements ICommandHandler<AssignLine> {
  constructor(
    private readonly store: BankStore,
    private readonly billing: BillingPort,
    private readonly lookup: BillingLookup,
    private readonly settler: LineSettler,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: AssignLine): Promise<BankLine> {
    await this.assign({ ...input, known: await this.lookUp(input.draft) });
    await this.settler.settle(input.id);
    return this.store.get(input.id);
  }

  private async lookUp(draft: AssignmentDraft): Promise<Assignable> {
    const parts = [draft].flat();
    const invoices = await this.billing.getInvoicesDue(parts.flatMap((p) => p.invoiceId ?? []));
    const advertiserIds = [...parts, ...invoices].flatMap(({ advertiserId }) => advertiserId ?? []);
    const accounts = await this.billing.getAccounts(advertiserIds);
    const payments = await this.lookup.payments({ ...ALL_DAYS, advertiserIds });
    return {
      currencies: new Map(accounts.map((account) => [account.advertiserId, account.currency])),
      invoiceOwners: new Map(invoices.map((invoice) => [invoice.invoiceId, invoice.advertiserId])),
      payments: indexBy(payments, ({ id }) => id),
    };
  }

  @Transactional({ ...IMPORT_QUEUE, idempotent: true })
  private async assign({
    id,
    draft,
    isNew,
    known,
  }: AssignInput & { known: Assignable }): Promise<void> {
    await this.store.lockImports();
    const before = await this.store.lock(id);
    if (repeatsAssignment(before, draft)) return;
    assertUnassigned(before);
    const given = parseAssignment(before, draft, known);

    const payments = [...known.payments.values()];
    const linked = await this.store.partsFor(payments);
    // A debit voids a payment that a credit stands for, so each side may have one line.
    const taken = linked.filter(({ kind }) => (kind === 'void') === before.amount < 0n);
    if (taken.some(({ paymentId }) => given.some((part) => part.paymentId === paymentId)))
      throw new ConflictError('payment_taken', 'Another line already stands for that payment');
    const claimed = [...linked, ...given].flatMap(({ paymentId }) => paymentId ?? []);
    if (!isNew) assertNotTyped(before, given, new KnownPayments(payments, claimed));

    const parts = given.map((part) => ({ ...part, id: this.ids.next() }));
    const status = statusWith(parts);
    const after = { ...before, parts, status, note: null, updatedAt: this.clock.now() };
    await this.store.save(after);
    await this.outbox.record(lineChange(BankLineAssigned, before, after));
  }
}
