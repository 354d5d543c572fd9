import { NotFoundError, type Id, type PricingModel } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ReversalStore } from '../../adjustments/application/reversal.store';
import type { Reversal } from '../../adjustments/domain/reversal';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { Revision } from '../../campaigns/domain/terms';
import { ChargeStore } from '../../charging/application/charge.store';
import type { Charge } from '../../charging/domain/charge';
import { AccountStore } from '../../ledger/application/account.store';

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
