import { searchTextOf, type Id } from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import type { Advertiser } from '../domain/advertiser';
import {
  SUSPENSION_COLUMNS,
  toSuspension,
  toSuspensionColumns,
  type SuspensionColumns,
} from './suspension.columns';

export interface AdvertiserRow extends SuspensionColumns {
  id: Id;
  name: string;
  country: string;
  currency: string;
  time_zone: string;
  external_id: string | null;
  search_text: string;
  version: number;
  created_at: Date;
  updated_at: Date;
}

export const advertisers = new Table<AdvertiserRow>('catalog', 'advertisers', {
  columns: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    country: { type: 'text' },
    currency: { type: 'text' },
    time_zone: { type: 'text' },
    external_id: { type: 'text', nullable: true },
    search_text: SEARCH_TEXT,
    version: { type: 'integer' },
    created_at: { type: 'timestamptz' },
    updated_at: { type: 'timestamptz' },
    ...SUSPENSION_COLUMNS,
  },
  indices: [{ name: 'advertisers_external_id', columns: ['external_id'], unique: true }],
});

export function toAdvertiserRow({ settings, ...advertiser }: Advertiser): AdvertiserRow {
  return {
    id: advertiser.id,
    name: settings.name,
    country: settings.country,
    currency: advertiser.currency,
    time_zone: advertiser.timeZone,
    external_id: settings.externalId,
    search_text: searchTextOf(settings.name, settings.externalId),
    version: advertiser.version,
    created_at: advertiser.createdAt,
    updated_at: advertiser.updatedAt,
    ...toSuspensionColumns(advertiser.suspension),
  };
}

export function toAdvertiser(row: AdvertiserRow): Advertiser {
  return {
    id: row.id,
    currency: row.currency,
    timeZone: row.time_zone,
    settings: { name: row.name, country: row.country, externalId: row.external_id },
    suspension: toSuspension(row),
    version: row.version,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}
