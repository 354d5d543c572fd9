import {
  DELIVERY_STATES,
  InvalidError,
  optional,
  parseField,
  parseId,
  parseInstant,
  PRICING_MODELS,
  type Caller,
  type DecimalInput,
  type PricingModel,
  type DeliveryState,
} from '@adtill/kernel';
import { Field, PageQuery, parseRequest, parseIdsFilter } from '@adtill/platform';
import type { CampaignFilter } from '../application/campaigns/campaign.store';
import {
  STATUSES,
  type CampaignChanges,
  type CampaignDraft,
  type Status,
} from '../domain/campaign';
import { PACINGS, type Pacing, type SettingsDraft } from '../domain/campaign-settings';

const CLEARABLE = { optional: true, nullable: true };
const FIXED = { optional: true, description: 'Never changes.' };
const RATE = { description: 'The price, or the highest bid; for cpm, of a thousand impressions.' };

type OptionalSettings<Absent> = {
  [Field in Exclude<keyof SettingsDraft, 'name' | 'rate' | 'allItems'>]:
    SettingsDraft[Field] | Absent;
} & Pick<SettingsDraft, 'allItems'>;

abstract class CampaignFields {
  @Field('decimal', { ...CLEARABLE, description: 'A campaign needs at least one budget.' })
  budget_total?: DecimalInput | null;
  @Field('decimal', CLEARABLE) budget_daily?: DecimalInput | null;
  @Field('date', { ...CLEARABLE, description: 'Default: the day it was created.' }) starts_on?:
    string | null;
  @Field('date', { ...CLEARABLE, description: 'The last day on which it runs.' }) ends_on?:
    string | null;
  @Field(PACINGS, { ...CLEARABLE, description: 'Default: asap.' }) pacing?: Pacing | null;
  @Field('text', CLEARABLE) landing_url?: string | null;
  @Field('text', CLEARABLE) purchase_order?: string | null;
  @Field('text', {
    ...CLEARABLE,
    description: 'Its id in the operator’s system; unique. Only the operator can change it.',
  })
  external_id?: string | null;
  @Field('boolean', {
    optional: true,
    description: 'Promote every item of the advertiser. Like its items, it is kept if left out.',
  })
  all_items?: boolean;

  /** A field that was left out becomes `absent`: null for its default, or undefined to keep it. */
  protected optionalSettings<Absent extends null | undefined>(
    absent: Absent,
  ): OptionalSettings<Absent> {
    const or = <T>(value: T | undefined): T | Absent => (value === undefined ? absent : value);
    return {
      budgetTotal: or(this.budget_total),
      budgetDaily: or(this.budget_daily),
      startsOn: or(this.starts_on),
      endsOn: or(this.ends_on),
      pacing: or(this.pacing),
      landingUrl: or(this.landing_url),
      purchaseOrder: or(this.purchase_order),
      externalId: or(this.external_id),
      allItems: this.all_items,
    };
  }
}

export class CreateCampaignRequest extends CampaignFields {
  @Field('id') advertiser_id!: string;
  @Field('text') name!: string;
  @Field(PRICING_MODELS) pricing_model!: PricingModel;
  @Field('decimal', RATE) rate!: DecimalInput;

  toDraft(): CampaignDraft {
    const fixed = { advertiserId: parseId(this.advertiser_id), pricingModel: this.pricing_model };
    return { ...fixed, name: this.name, rate: this.rate, ...this.optionalSettings(null) };
  }
}

abstract class EditCampaignFields extends CampaignFields {
  @Field('id', FIXED) advertiser_id?: string;
  @Field(PRICING_MODELS, FIXED) pricing_model?: PricingModel;

  protected fixed(): Pick<CampaignChanges, 'advertiserId' | 'pricingModel'> {
    return {
      advertiserId: optional(this.advertiser_id, parseId) ?? undefined,
      pricingModel: this.pricing_model,
    };
  }
}

export class ReplaceCampaignRequest extends EditCampaignFields {
  @Field('text') name!: string;
  @Field('decimal', RATE) rate!: DecimalInput;

  toChanges(caller: Caller): CampaignChanges {
    const changes = {
      ...this.fixed(),
      name: this.name,
      rate: this.rate,
      ...this.optionalSettings(null),
    };
    // The external id is not the advertiser's to replace, so leaving it out keeps it.
    return caller.advertiserId === null ? changes : { ...changes, externalId: this.external_id };
  }
}

export class PatchCampaignRequest extends EditCampaignFields {
  @Field('text', { optional: true }) name?: string;
  @Field('decimal', { ...RATE, optional: true }) rate?: DecimalInput;

  toChanges(): CampaignChanges {
    return {
      ...this.fixed(),
      name: this.name,
      rate: this.rate,
      ...this.optionalSettings(undefined),
    };
  }
}

export class CreateCampaignsRequest {
  @Field(CreateCampaignRequest, { list: { min: 1, max: 100 } }) campaigns!: unknown[];
  @Field('boolean', { optional: true, description: 'Answer as usual, but keep nothing.' })
  dry_run?: boolean;

  /** An invalid item becomes its error, so that it fails alone. */
  toDraft(): Promise<(CampaignDraft | InvalidError)[]> {
    return Promise.all(this.campaigns.map(toDraftOrError));
  }
}

async function toDraftOrError(item: unknown): Promise<CampaignDraft | InvalidError> {
  try {
    return (await parseRequest(CreateCampaignRequest, item)).toDraft();
  } catch (error) {
    if (error instanceof InvalidError) return error;
    throw error;
  }
}

export class ListCampaignsQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Only these ids, with commas.' }) ids?: string;
  @Field('id', { optional: true }) advertiser_id?: string;
  @Field(STATUSES, { optional: true }) status?: Status;
  @Field(DELIVERY_STATES, {
    optional: true,
    description:
      '`running`, a `delivery.reason`, or `budget_low`: on schedule, with a low `budget_total_level`.',
  })
  delivery?: DeliveryState;
  @Field('text', { optional: true }) external_id?: string;
  @Field('instant', { optional: true }) updated_since?: string;
  @Field('text', { optional: true, description: 'Part of the name, external id or id.' })
  search?: string;

  toFilter(): CampaignFilter {
    return {
      ids: parseIdsFilter(this.ids),
      advertiserId: optional(this.advertiser_id, parseId),
      status: this.status ?? null,
      externalId: this.external_id?.trim() ?? null,
      updatedSince: optional(this.updated_since, (since) =>
        parseField('updated_since', since, parseInstant),
      ),
      search: this.search ?? null,
    };
  }
}
