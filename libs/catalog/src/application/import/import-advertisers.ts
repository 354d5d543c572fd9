import type { BillingDetails } from '@adtill/billing';
import {
  assertInCurrency,
  Clock,
  indexBy,
  parseCurrency,
  parseField,
  parseFields,
  type StatedCurrency,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { changeAdvertiser, type Advertiser, type AdvertiserChanges } from '../../domain/advertiser';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { ChangeAdvertiser } from '../advertisers/change-advertiser';
import { CreateAdvertiser } from '../advertisers/create-advertiser';
import { BillingSync } from '../billing-sync';
import { neededToCreate, type RowOutcome, type RowResult } from './row-results';

export interface ImportedAdvertiser extends AdvertiserChanges {
  readonly externalId: string;
  /** Undefined if the row gives none. They go to billing in the same call as the advertiser. */
  readonly details: BillingDetails | undefined;
  /** The signs beside its amounts, and in the names of their columns. */
  readonly statedCurrencies?: readonly StatedCurrency[];
}

interface ImportAdvertisersInput {
  /** Each with an external id of its own. */
  readonly rows: readonly ImportedAdvertiser[];
  readonly dryRun: boolean;
}

/** Creates or updates by external id, in one transaction with a savepoint for each row. */
export class ImportAdvertisers extends Command<RowResult[]> {
  constructor(readonly input: ImportAdvertisersInput) {
    super();
  }
}

@CommandHandler(ImportAdvertisers)
export class ImportAdvertisersHandler implements ICommandHandler<ImportAdvertisers> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingSync,
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input: { rows } }: ImportAdvertisers): Promise<RowResult[]> {
    const locked = await this.advertisers.lockByExternalId(
      rows.map(({ externalId }) => externalId),
    );
    const known = indexBy(
      await this.billing.reconcileAll(locked),
      ({ settings }) => settings.externalId,
    );
    return this.billing.runBatch(
      rows.map((row) => {
        const present = known.get(row.externalId);
        return {
          advertiserId: present?.id ?? null,
          run: () => (present ? this.update(present, row) : this.create(row)),
        };
      }),
    );
  }

  private async create(row: ImportedAdvertiser): Promise<RowOutcome> {
    const needed = parseFields({
      name: neededToCreate(row.name),
      country: neededToCreate(row.country),
      currency: neededToCreate(row.currency),
    });
    assertInCurrency(
      row.statedCurrencies,
      parseField('currency', needed.currency, parseCurrency),
      'the advertiser',
    );
    const { externalId, timeZone = null, details } = row;
    await this.commands.execute(new CreateAdvertiser({ ...needed, externalId, timeZone, details }));
    return 'created';
  }

  private async update(
    present: Advertiser,
    { details, statedCurrencies, ...changes }: ImportedAdvertiser,
  ): Promise<RowOutcome> {
    assertInCurrency(statedCurrencies, present.currency, 'the advertiser');
    // Asked first, so that a row with no change and no details takes no lock in billing.
    if (changeAdvertiser(present, changes, this.clock.now()) === present)
      return details && (await this.billing.putAdvertiser(present, details))
        ? 'updated'
        : 'unchanged';
    await this.commands.execute(
      new ChangeAdvertiser({ advertiserId: present.id, changes, details, expected: null }),
    );
    return 'updated';
  }
}
