import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import type { Movement, MovementKind } from '../../ledger/domain/movement';
import type { BookingResult, CardAdjustment } from '../../payments.port';
import {
  assertCurrency,
  findBooked,
  parseCardAdjustment,
  restoring,
  UNDONE_KINDS,
} from '../domain/booking';
import { bookEach } from './book-each';
import { MovementRecorder } from './movement-recorder';
import { MovementStore } from './movement.store';

/** Books the refunds and disputes of card payments, and their undoing. */
export class BookCardAdjustments extends Command<BookingResult[]> {
  constructor(readonly input: { readonly adjustments: readonly CardAdjustment[] }) {
    super();
  }
}

@CommandHandler(BookCardAdjustments)
export class BookCardAdjustmentsHandler implements ICommandHandler<BookCardAdjustments> {
  constructor(
    private readonly ledger: Ledger,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
  ) {}

  execute({ input }: BookCardAdjustments): Promise<BookingResult[]> {
    return bookEach(input.adjustments, (adjustment) => this.book(adjustment));
  }

  @Transactional({ idempotent: true })
  private async book(adjustment: CardAdjustment): Promise<BookingResult> {
    const { account, context } = await this.ledger.lock(adjustment.advertiserId);
    assertCurrency(account, adjustment.currency);
    const find = (kind: MovementKind, reference: string): Promise<Movement[]> =>
      this.movements.findByReferences(account.id, kind, [reference]);

    const [payment] = await find('payment', adjustment.paymentReference);
    let facts = parseCardAdjustment(adjustment, payment, account, context.now);
    const undoneKind = UNDONE_KINDS[adjustment.kind];
    if (undoneKind) facts = restoring(facts, (await find(undoneKind, facts.reference))[0]);
    const booked = findBooked(await find(facts.kind, facts.reference), facts, account.currency);
    if (booked) return { status: 'repeat', id: booked.id };
    return { status: 'booked', id: (await this.recorder.post(account, facts, context)).id };
  }
}
