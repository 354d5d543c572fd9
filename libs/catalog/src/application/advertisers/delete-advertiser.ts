import { assertVersion, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { advertiserChange } from '../../domain/event-builders';
import { BillingSync } from '../billing-sync';
import { AdvertiserStore } from './advertiser.store';

export class DeleteAdvertiser extends Command<void> {
  constructor(readonly input: { readonly advertiserId: Id; readonly expected: ExpectedVersions }) {
    super();
  }
}

@CommandHandler(DeleteAdvertiser)
export class DeleteAdvertiserHandler implements ICommandHandler<DeleteAdvertiser> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingSync,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: DeleteAdvertiser): Promise<void> {
    const { advertiserId: id, expected } = input;
    const advertiser = await this.billing.lockAdvertiser(id);
    assertVersion('advertiser', advertiser.version, expected);
    await this.advertisers.remove(id);
    await this.outbox.record(advertiserChange(advertiser, null));
    await this.billing.removeAdvertiser(id);
  }
}
