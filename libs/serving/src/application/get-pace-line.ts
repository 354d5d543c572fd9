import { BillingPort } from '@adtill/billing';
import { Clock, maySee, NotFoundError, type Caller, type Id, type Period } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { paceLineOf, type PaceLine } from '../domain/pace-line';
import { toCampaign } from './to-campaign';

export class GetPaceLine extends Query<PaceLine> {
  constructor(
    readonly input: { readonly caller: Caller; readonly campaignId: Id; readonly also: Period },
  ) {
    super();
  }
}

@QueryHandler(GetPaceLine)
export class GetPaceLineHandler implements IQueryHandler<GetPaceLine> {
  constructor(
    private readonly billing: BillingPort,
    private readonly clock: Clock,
  ) {}

  async execute({ input: { caller, campaignId, also } }: GetPaceLine): Promise<PaceLine> {
    const now = this.clock.now();
    const [found] = await this.billing.getAllowances([campaignId], now.toISOString());
    if (!found || !maySee(caller, found.terms.advertiserId)) throw new NotFoundError('campaign');
    return paceLineOf(toCampaign(found, now), also);
  }
}
