import { Clock, optional, Outbox, parseFields, type Day } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseLockedThrough } from '../domain/books-lock';
import { booksLockChange } from '../domain/event-builders';
import { BooksLockStore } from './books-lock.store';

/** An earlier day opens the books again, and null opens all of them. */
export class LockBooks extends Command<Day | null> {
  constructor(readonly input: { readonly lockedThrough: string | null }) {
    super();
  }
}

@CommandHandler(LockBooks)
export class LockBooksHandler implements ICommandHandler<LockBooks> {
  constructor(
    private readonly lock: BooksLockStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: LockBooks): Promise<Day | null> {
    const { lockedThrough } = parseFields({
      lockedThrough: () =>
        optional(input.lockedThrough, (day) => parseLockedThrough(day, this.clock.now())),
    });
    const before = await this.lock.readForChange();
    if (before === lockedThrough) return lockedThrough;
    await this.lock.save(lockedThrough);
    await this.outbox.record(booksLockChange(before, lockedThrough));
    return lockedThrough;
  }
}
