import { BUDGET_LEVELS, type BudgetLevel, type CampaignStanding } from '@adtill/billing';
import {
  AppError,
  DELIVERY_REASONS,
  optional,
  PRICING_MODELS,
  toValues,
  type PricingModel,
} from '@adtill/kernel';
import { Field, Problem, toProblem } from '@adtill/platform';
import type { CampaignView } from '../application/campaigns/campaign-view';
import type { BatchResult } from '../application/campaigns/create-campaigns';
import { STATUSES, type Status } from '../domain/campaign';
import { PACINGS, type Pacing } from '../domain/campaign-settings';
import { showSuspension, SuspensionResponse } from './suspension.dto';

const NULLABLE = { nullable: true };
const LEVEL = {
  description:
    '`low` from 80% spent; `spent` once the rest buys no unit; `ample` otherwise, and with no budget.',
};

class DeliveryResponse {
  @Field('boolean') eligible!: boolean;
  @Field(DELIVERY_REASONS, NULLABLE) reason!: CampaignStanding['stoppedBy'];
}

export class CampaignResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field('text') name!: string;
  @Field(STATUSES) status!: Status;
  @Field(PRICING_MODELS) pricing_model!: PricingModel;
  @Field('text') currency!: string;
  @Field('amount') rate!: string;
  @Field('amount', NULLABLE) budget_total!: string | null;
  @Field('amount', NULLABLE) budget_daily!: string | null;
  @Field('date') starts_on!: string;
  @Field('date', NULLABLE) ends_on!: string | null;
  @Field(PACINGS) pacing!: Pacing;
  @Field('text', NULLABLE) landing_url!: string | null;
  @Field('text', NULLABLE) purchase_order!: string | null;
  @Field('text', NULLABLE) external_id!: string | null;
  @Field('boolean') all_items!: boolean;
  @Field(BUDGET_LEVELS, LEVEL) budget_total_level!: BudgetLevel;
  @Field(BUDGET_LEVELS, LEVEL) budget_daily_level!: BudgetLevel;
  @Field('amount') spend_total!: string;
  @Field('amount') spend_today!: string;
  @Field('amount', { description: 'What was delivered but could not be billed.' })
  absorbed_total!: string;
  @Field(SuspensionResponse, NULLABLE) suspension!: SuspensionResponse | null;
  @Field(SuspensionResponse, NULLABLE) advertiser_suspension!: SuspensionResponse | null;
  @Field(DeliveryResponse) delivery!: DeliveryResponse;
  @Field('integer', { description: 'Also the ETag. Counts edits, not spend.' }) version!: number;
  @Field('instant') created_at!: string;
  @Field('instant') updated_at!: string;
}

export function showCampaign({ campaign, standing }: CampaignView): CampaignResponse {
  const { settings, currency } = campaign;
  return {
    id: campaign.id,
    advertiser_id: campaign.advertiserId,
    status: campaign.status,
    pricing_model: campaign.pricingModel,
    currency,
    ...toValues(settings, currency),
    budget_total_level: standing.budgetLevels.total,
    budget_daily_level: standing.budgetLevels.daily,
    spend_total: standing.spendTotal,
    spend_today: standing.spendToday,
    absorbed_total: standing.absorbedTotal,
    suspension: optional(campaign.suspension, showSuspension),
    advertiser_suspension: standing.advertiserSuspension,
    delivery: { eligible: standing.stoppedBy === null, reason: standing.stoppedBy },
    version: campaign.version,
    created_at: campaign.createdAt.toISOString(),
    updated_at: campaign.updatedAt.toISOString(),
  };
}

class BatchResultResponse {
  @Field(['created', 'rejected']) status!: 'created' | 'rejected';
  @Field(CampaignResponse, { optional: true }) campaign?: CampaignResponse;
  @Field(Problem, { optional: true }) error?: Problem;
}

export class CreateCampaignsResponse {
  @Field(BatchResultResponse, { list: true }) results!: BatchResultResponse[];
}

export function showBatchResult(result: BatchResult): BatchResultResponse {
  return result instanceof AppError
    ? { status: 'rejected', error: toProblem(result) }
    : { status: 'created', campaign: showCampaign(result) };
}
