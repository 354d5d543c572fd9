import { optional } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import type { Advertiser, AdvertiserChanges, AdvertiserDraft } from '../domain/advertiser';
import { showSuspension, SuspensionResponse } from './suspension.dto';

const FIXED = { optional: true, description: 'Never changes.' };
const EXTERNAL_ID = {
  optional: true,
  nullable: true,
  description: 'Its id in your own system; unique.',
};

export class CreateAdvertiserRequest {
  @Field('text') name!: string;
  @Field('text', { description: 'ISO 3166 alpha-2.' }) country!: string;
  @Field('text', { description: 'ISO 4217. Never changes.' }) currency!: string;
  @Field('text', { optional: true, description: 'IANA; default UTC. Never changes.' })
  time_zone?: string;
  @Field('text', EXTERNAL_ID) external_id?: string | null;

  toDraft(): AdvertiserDraft {
    const { name, country, currency } = this;
    return {
      name,
      country,
      currency,
      timeZone: this.time_zone ?? null,
      externalId: this.external_id ?? null,
    };
  }
}

export class PatchAdvertiserRequest {
  @Field('text', { optional: true }) name?: string;
  @Field('text', { optional: true }) country?: string;
  @Field('text', FIXED) currency?: string;
  @Field('text', FIXED) time_zone?: string;
  @Field('text', EXTERNAL_ID) external_id?: string | null;

  toChanges(): AdvertiserChanges {
    const { name, country, currency } = this;
    return { name, country, currency, timeZone: this.time_zone, externalId: this.external_id };
  }
}

export class ReplaceAdvertiserRequest {
  @Field('text') name!: string;
  @Field('text') country!: string;
  @Field('text', FIXED) currency?: string;
  @Field('text', FIXED) time_zone?: string;
  @Field('text', EXTERNAL_ID) external_id?: string | null;

  toChanges(): AdvertiserChanges {
    const { name, country, currency } = this;
    return {
      name,
      country,
      currency,
      timeZone: this.time_zone,
      externalId: this.external_id ?? null,
    };
  }
}

export class ListAdvertisersQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Only these ids, with commas.' }) ids?: string;
  @Field('boolean', { optional: true }) suspended?: boolean;
  @Field('text', { optional: true }) external_id?: string;
  @Field('text', {
    optional: true,
    description: 'Part of the name, legal name, external id or id.',
  })
  search?: string;
}

export class AdvertiserResponse {
  @Field('id') id!: string;
  @Field('text') name!: string;
  @Field('text') country!: string;
  @Field('text') currency!: string;
  @Field('text') time_zone!: string;
  @Field('text', { nullable: true }) external_id!: string | null;
  @Field(SuspensionResponse, { nullable: true }) suspension!: SuspensionResponse | null;
  @Field('integer', { description: 'Also the ETag.' }) version!: number;
  @Field('instant') created_at!: string;
  @Field('instant') updated_at!: string;
}

export function showAdvertiser({ settings, ...advertiser }: Advertiser): AdvertiserResponse {
  return {
    id: advertiser.id,
    name: settings.name,
    country: settings.country,
    currency: advertiser.currency,
    time_zone: advertiser.timeZone,
    external_id: settings.externalId,
    suspension: optional(advertiser.suspension, showSuspension),
    version: advertiser.version,
    created_at: advertiser.createdAt.toISOString(),
    updated_at: advertiser.updatedAt.toISOString(),
  };
}
