import type { BillingDetails } from '@adtill/billing';
import { assertVersion, Clock, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { changeAdvertiser, type Advertiser, type AdvertiserChanges } from '../../domain/advertiser';
import { advertiserChange } from '../../domain/event-builders';
import { BillingSync } from '../billing-sync';
import { AdvertiserStore } from './advertiser.store';

interface ChangeAdvertiserInput {
  readonly advertiserId: Id;
  readonly changes: AdvertiserChanges;
  readonly details?: BillingDetails;
  readonly expected: ExpectedVersions;
}

export class ChangeAdvertiser extends Command<Advertiser> {
  constructor(readonly input: ChangeAdvertiserInput) {
    super();
  }
}

@CommandHandler(ChangeAdvertiser)
export class ChangeAdvertiserHandler implements ICommandHandler<ChangeAdvertiser> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingSync,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute({ input }: ChangeAdvertiser): Promise<Advertiser> {
    const { advertiserId: id, changes, expected } = input;
    const before = await this.billing.lockAdvertiser(id);
    assertVersion('advertiser', before.version, expected);
    const advertiser = changeAdvertiser(before, changes, this.clock.now());
    await this.advertisers.save(advertiser);
    await this.outbox.record(advertiserChange(before, advertiser));
    await this.billing.putAdvertiser(advertiser, input.details);
    return advertiser;
  }
}
