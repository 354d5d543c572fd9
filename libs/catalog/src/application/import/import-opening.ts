import {
  BillingPort,
  type OpeningEntry,
  type OpeningOptions,
  type OpeningOutcome,
} from '@adtill/billing';
import {
  assertInCurrency,
  ConflictError,
  fromDecimal,
  indexBy,
  isRefusal,
  required,
  type AppError,
  type Money,
  type StatedCurrency,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import { AdvertiserStore } from '../advertisers/advertiser.store';

export interface ImportedOpening extends Omit<OpeningEntry, 'advertiserId'> {
  readonly advertiserExternalId: string;
  /** The currency codes and signs that the row has. */
  readonly currencies: readonly StatedCurrency[];
}

export type OpeningRowResult =
  | { readonly outcome: OpeningOutcome; readonly amount: Money; readonly currency: string }
  | AppError;

/** Billing keeps opening items, but only catalog knows which advertiser an external id means. */
export class ImportOpening extends Command<OpeningRowResult[]> {
  constructor(readonly input: OpeningOptions & { readonly rows: readonly ImportedOpening[] }) {
    super();
  }
}

@CommandHandler(ImportOpening)
export class ImportOpeningHandler implements ICommandHandler<ImportOpening> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingPort,
  ) {}

  async execute({ input: { rows, ...options } }: ImportOpening): Promise<OpeningRowResult[]> {
    const found = await this.advertisers.findByExternalId(
      rows.map((row) => row.advertiserExternalId),
    );
    const byExternalId = indexBy(found, ({ settings }) => settings.externalId);
    const entries = rows.map((row) => toEntry(row, byExternalId.get(row.advertiserExternalId)));
    const sent = entries.filter((entry): entry is Entry => !isRefusal(entry));
    const results = await this.billing.enterOpeningItems(
      sent.map(({ item }) => item),
      options,
    );

    return entries.map((entry) => {
      if (isRefusal(entry)) return entry;
      const result = required(results.shift(), 'a result for each item');
      if (result.status === 'refused') return new ConflictError(result.code, result.detail);
      return {
        outcome: result.status,
        amount: fromDecimal(entry.item.amount),
        currency: entry.currency,
      };
    });
  }
}

interface Entry {
  readonly item: OpeningEntry;
  readonly currency: string;
}

function toEntry(
  { amount, invoice, currencies }: ImportedOpening,
  advertiser?: Advertiser,
): Entry | AppError {
  if (!advertiser)
    return new ConflictError('unknown_advertiser', 'advertiser_external_id names no advertiser');
  try {
    assertInCurrency(currencies, advertiser.currency, 'the advertiser');
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
  return { item: { advertiserId: advertiser.id, amount, invoice }, currency: advertiser.currency };
}
