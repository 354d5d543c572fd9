import type { ImportDefinition } from '@adtill/importing';
import type { Caller } from '@adtill/kernel';
import type { CommandBus } from '@nestjs/cqrs';
import { ImportAdvertisers } from '../../application/import/import-advertisers';
import { ImportCampaigns } from '../../application/import/import-campaigns';
import { RecordImport } from '../../application/import/record-import';
import { ImportItems } from '../../items/application/import-items';
import { BY_ITEM, ITEM_FIELDS, itemReader } from '../../items/presentation/item-rows';
import { ADVERTISER_FIELDS, advertiserReader } from './advertiser-rows';
import { CAMPAIGN_FIELDS, campaignReader } from './campaign-rows';
import { BY_EXTERNAL_ID, CatalogImport } from './catalog-import';
import { OpeningImport } from './opening-import';
import { OPENING_FIELDS, openingReader } from './opening-rows';

export const IMPORT_KINDS = ['advertisers', 'campaigns', 'items', 'opening'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

type AnyImport = ImportDefinition<string, object>;

/** What catalog imports, for commands and uploads alike. */
export function catalogImports(
  commands: CommandBus,
  caller: Caller,
): Record<ImportKind, AnyImport> {
  const define = <Name extends string, Item extends object>(
    definition: Omit<ImportDefinition<Name, Item>, 'record'>,
  ): AnyImport => ({
    // A job is only ever given the items that it has read itself.
    ...(definition as unknown as AnyImport),
    record: (run) => commands.execute(new RecordImport(run)),
  });
  return {
    advertisers: define({
      name: 'advertisers',
      description: 'create or update advertisers by external_id, with their billing details',
      fields: ADVERTISER_FIELDS,
      start: (table, options) =>
        new CatalogImport(BY_EXTERNAL_ID, options, advertiserReader(table, options), (rows) =>
          commands.execute(new ImportAdvertisers({ rows, dryRun: options.dryRun ?? false })),
        ),
    }),
    campaigns: define({
      name: 'campaigns',
      description: 'create or update campaigns by external_id',
      fields: CAMPAIGN_FIELDS,
      start: (table, options) =>
        new CatalogImport(BY_EXTERNAL_ID, options, campaignReader(table, options), (rows) =>
          commands.execute(new ImportCampaigns({ rows, caller, dryRun: options.dryRun ?? false })),
        ),
    }),
    items: define({
      name: 'items',
      description: 'create or update advertisers’ items',
      fields: ITEM_FIELDS,
      start: (table, options) =>
        new CatalogImport(BY_ITEM, options, itemReader(table, options), (rows) =>
          commands.execute(new ImportItems({ rows, dryRun: options.dryRun ?? false })),
        ),
    }),
    opening: define({
      name: 'opening',
      description: 'bring prepaid balances and unpaid invoices over from earlier books',
      fields: OPENING_FIELDS,
      start: (table, options) =>
        new OpeningImport(openingReader(table, options), options, commands),
    }),
  };
}
