import type { BillingDetails } from '@adtill/billing';
import { Clock, IdGenerator, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { createAdvertiser, type Advertiser, type AdvertiserDraft } from '../../domain/advertiser';
import { advertiserChange } from '../../domain/event-builders';
import { BillingSync } from '../billing-sync';
import { AdvertiserStore } from './advertiser.store';

export class CreateAdvertiser extends Command<Advertiser> {
  constructor(readonly input: AdvertiserDraft & { readonly details?: BillingDetails }) {
    super();
  }
}

@CommandHandler(CreateAdvertiser)
export class CreateAdvertiserHandler implements ICommandHandler<CreateAdvertiser> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingSync,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: CreateAdvertiser): Promise<Advertiser> {
    const advertiser = createAdvertiser(this.ids.next(), input, this.clock.now());
    await this.advertisers.add(advertiser);
    await this.outbox.record(advertiserChange(null, advertiser));
    await this.billing.putAdvertiser(advertiser, input.details);
    return advertiser;
  }
}
