import { Clock, indexBy, NotFoundError, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import type { RowOutcome } from '../../application/import/row-results';
import { itemEvents } from '../domain/event-builders';
import { outcomeOf, putItem, type ItemDetails } from '../domain/item';
import { ItemStore } from './item.store';

interface PutItemsInput {
  readonly advertiserId: Id;
  /** By the item's id. */
  readonly items: ReadonlyMap<string, ItemDetails>;
}

/** Adds or replaces some items, and leaves the advertiser's others as they are. */
export class PutItems extends Command<Record<RowOutcome, number>> {
  constructor(readonly input: PutItemsInput) {
    super();
  }
}

@CommandHandler(PutItems)
export class PutItemsHandler implements ICommandHandler<PutItems> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly items: ItemStore,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: PutItems): Promise<Record<RowOutcome, number>> {
    const { advertiserId } = input;
    const advertisers = await this.advertisers.lockItemsOf([advertiserId]);
    if (advertisers.length === 0) throw new NotFoundError('advertiser');
    const keys = [...input.items.keys()].map((item) => ({ advertiserId, item }));
    const present = indexBy(await this.items.findAll(keys), ({ item }) => item);
    const now = this.clock.now();
    const changes = [...input.items].map(([item, details]) =>
      putItem({ advertiserId, item }, present.get(item) ?? null, details, now),
    );
    await this.items.save(changes);
    await this.outbox.record(itemEvents(advertisers, changes));
    const counts = { created: 0, updated: 0, unchanged: 0 };
    for (const change of changes) counts[outcomeOf(change)]++;
    return counts;
  }
}
