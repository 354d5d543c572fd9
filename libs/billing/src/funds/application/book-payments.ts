import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { Ledger } from '../../ledger/application/ledger';
import type { BookingResult, IncomingPayment } from '../../payments.port';
import { assertCurrency, findBooked } from '../domain/booking';
import { parsePayment } from '../domain/movement-drafts';
import { bookEach } from './book-each';
import { MovementRecorder } from './movement-recorder';
import { MovementStore } from './movement.store';

/** Books money that a bank or a card processor says has arrived. */
export class BookPayments extends Command<BookingResult[]> {
  constructor(readonly input: { readonly payments: readonly IncomingPayment[] }) {
    super();
  }
}

@CommandHandler(BookPayments)
export class BookPaymentsHandler implements ICommandHandler<BookPayments> {
  constructor(
    private readonly ledger: Ledger,
    private readonly invoices: InvoiceStore,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
  ) {}

  execute({ input }: BookPayments): Promise<BookingResult[]> {
    return bookEach(input.payments, (payment) => this.book(payment));
  }

  @Transactional({ idempotent: true })
  private async book(payment: IncomingPayment): Promise<BookingResult> {
    const { account, context } = await this.ledger.lock(payment.advertiserId);
    assertCurrency(account, payment.currency);
    const named =
      payment.invoiceId && (await this.invoices.find('invoice', payment.invoiceId, context.now));
    const invoiceId = named?.invoice.advertiserId === account.id ? payment.invoiceId : null;
    const { facts } = parsePayment({ ...payment, invoiceId, replaces: null }, account, context.now);
    const earlier = await this.movements.findByReferences(account.id, 'payment', [facts.reference]);
    const booked = findBooked(earlier, facts, account.currency);
    if (booked) return { status: 'repeat', id: booked.id };
    return { status: 'booked', id: (await this.recorder.post(account, facts, context)).id };
  }
}
