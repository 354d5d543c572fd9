import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ConflictError } from '@adtill/kernel';
import type { BookingResult, PaymentVoid } from '../../payments.port';
import { bookEach } from './book-each';
import { VoidMovement } from './void-movement';

/** Takes back payments that a bank statement shows to be wrong. */
export class VoidPayments extends Command<BookingResult[]> {
  constructor(readonly input: { readonly voids: readonly PaymentVoid[] }) {
    super();
  }
}

@CommandHandler(VoidPayments)
export class VoidPaymentsHandler implements ICommandHandler<VoidPayments> {
  constructor(private readonly commands: CommandBus) {}

  execute({ input }: VoidPayments): Promise<BookingResult[]> {
    return bookEach(input.voids, async (voiding) => {
      try {
        await this.commands.execute(new VoidMovement({ ...voiding, kind: 'payment' }));
        return { status: 'booked', id: voiding.id };
      } catch (error) {
        const isVoided = error instanceof ConflictError && error.code === 'already_voided';
        if (!isVoided) throw error;
        return { status: 'repeat', id: voiding.id };
      }
    });
  }
}
