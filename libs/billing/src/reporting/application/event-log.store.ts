import {
  maySee,
  NotFoundError,
  type Batches,
  type Caller,
  type Id,
  type Page,
  type PageRequest,
  type Period,
  type PricingModel,
} from '@adtill/kernel';
import type { EventKind } from '../../charging/domain/ad-event';
import type { EventPosition } from '../domain/event-position';
import type { ExplainedCharge } from './get-charge';

export interface LoggedCampaign {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly currency: string;
  readonly pricingModel: PricingModel;
}

export interface EventFilter {
  readonly period: Period;
  readonly kind: EventKind | null;
}

export abstract class EventLogStore {
  /** Null if the campaign is unknown or deleted. */
  abstract findCampaign(id: Id): Promise<LoggedCampaign | null>;
  abstract page(
    campaign: LoggedCampaign,
    filter: EventFilter,
    page: PageRequest<EventPosition>,
  ): Promise<Page<ExplainedCharge>>;
  abstract all(
    campaign: LoggedCampaign,
    filter: EventFilter,
    order: 'asc' | 'desc',
  ): Batches<ExplainedCharge>;

  async getCampaign(id: Id, caller: Caller): Promise<LoggedCampaign> {
    const campaign = await this.findCampaign(id);
    if (!campaign || !maySee(caller, campaign.advertiserId)) throw new NotFoundError('campaign');
    return campaign;
  }
}
