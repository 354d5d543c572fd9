import { NotFoundError, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { PricingModel, Revision } from '../../domain/campaigns/terms';
import type { Charge } from '../../domain/charging/charge';
import type { Reversal } from '../../domain/reversals/reversal';
import { AccountStore } from '../accounts/account.store';
import { CampaignStore } from '../campaigns/campaign.store';
import { ReversalStore } from '../reversals/reversal.store';
import { ChargeStore } from './charge.store';

export interface ExplainedCharge {
  readonly charge: Charge;
  readonly currency: string;
  readonly pricingModel: PricingModel;
  /** The terms that priced the event. */
  readonly revision: Revision;
  readonly reversal: Pick<Reversal, 'id' | 'reason'> | null;
}

export class GetCharge extends Query<ExplainedCharge> {
  constructor(readonly input: { readonly advertiserId: Id; readonly eventId: string }) {
    super();
  }
}

@QueryHandler(GetCharge)
export class GetChargeHandler implements IQueryHandler<GetCharge> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly charges: ChargeStore,
    private readonly reversals: ReversalStore,
  ) {}

  async execute({ input }: GetCharge): Promise<ExplainedCharge> {
    const { id: advertiserId, currency } = await this.accounts.get(input.advertiserId);
    const charge = await this.charges.find(advertiserId, input.eventId);
    if (!charge) throw new NotFoundError('event');
    const priced = await this.campaigns.getRevision(
      charge.event.campaignId,
      charge.outcome.revision,
    );
    const reversal = await this.reversals.findForEvent(advertiserId, input.eventId);
    return { charge, currency, ...priced, reversal };
  }
}
