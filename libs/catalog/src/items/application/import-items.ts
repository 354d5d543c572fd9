import {
  AppError,
  Clock,
  ConflictError,
  indexBy,
  isRefusal,
  optional,
  Outbox,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AdvertiserStore } from '../../application/advertisers/advertiser.store';
import type { RowResult } from '../../application/import/row-results';
import type { Changes } from '../../domain/revisable';
import { itemEvents } from '../domain/event-builders';
import {
  outcomeOf,
  parseItemDetails,
  putItem,
  type Item,
  type ItemChange,
  type ItemDetails,
  type ItemKey,
} from '../domain/item';
import { ItemStore } from './item.store';

/** A detail that is undefined keeps its present value. */
export interface ImportedItem extends Changes<ItemDetails> {
  readonly advertiserExternalId: string;
  readonly item: string;
}

interface ImportItemsInput {
  /** No two are for the same item of the same advertiser. */
  readonly rows: readonly ImportedItem[];
  readonly dryRun: boolean;
}

/** Creates or updates items of any advertisers. A bad row fails alone. */
export class ImportItems extends Command<RowResult[]> {
  constructor(readonly input: ImportItemsInput) {
    super();
  }
}

@CommandHandler(ImportItems)
export class ImportItemsHandler implements ICommandHandler<ImportItems> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly items: ItemStore,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input: { rows } }: ImportItems): Promise<RowResult[]> {
    const externalIds = new Set(rows.map((row) => row.advertiserExternalId));
    const advertisers = await this.advertisers.lockItemsOf([], [...externalIds]);
    const byExternalId = indexBy(advertisers, ({ settings }) => settings.externalId);
    const keys = rows.map(({ advertiserExternalId, item }) =>
      optional(byExternalId.get(advertiserExternalId), ({ id }) => ({ advertiserId: id, item })),
    );
    const present = indexBy(await this.items.findAll(keys.filter((key) => key !== null)), textOf);
    const results = rows.map((row, place) => {
      const key = keys[place];
      return key
        ? this.importRow(key, present.get(textOf(key)) ?? null, row)
        : new ConflictError('unknown_advertiser', 'advertiser_external_id names no advertiser');
    });
    const changes = results.filter((result): result is ItemChange => !isRefusal(result));
    await this.items.save(changes);
    await this.outbox.record(itemEvents(advertisers, changes));
    return results.map((result) => (isRefusal(result) ? result : outcomeOf(result)));
  }

  private importRow(key: ItemKey, before: Item | null, row: ImportedItem): ItemChange | AppError {
    try {
      const details = parseItemDetails({
        name: row.name ?? before?.name,
        landingUrl: row.landingUrl ?? before?.landingUrl,
        imageUrl: row.imageUrl === undefined ? before?.imageUrl : row.imageUrl,
        active: row.active ?? before?.active,
      });
      return putItem(key, before, details, this.clock.now());
    } catch (error) {
      if (isRefusal(error)) return error;
      throw error;
    }
  }
}

function textOf({ advertiserId, item }: ItemKey): string {
  return advertiserId + item;
}
