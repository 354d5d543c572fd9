import { Clock, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import { advertiserChange } from '../../domain/event-builders';
import { withSuspension } from '../../domain/suspension';
import { BillingSync } from '../billing-sync';
import { AdvertiserStore } from './advertiser.store';

interface SetAdvertiserSuspensionInput {
  readonly advertiserId: Id;
  /** Null lifts the suspension. */
  readonly reason: string | null;
}

/** Billing stops the advertiser's campaigns, so their rows here stay as they are. */
export class SetAdvertiserSuspension extends Command<Advertiser> {
  constructor(readonly input: SetAdvertiserSuspensionInput) {
    super();
  }
}

@CommandHandler(SetAdvertiserSuspension)
export class SetAdvertiserSuspensionHandler implements ICommandHandler<SetAdvertiserSuspension> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingSync,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: SetAdvertiserSuspension): Promise<Advertiser> {
    const { advertiserId: id, reason } = input;
    const before = await this.billing.lockAdvertiser(id);
    const advertiser = withSuspension(before, reason, this.clock.now());
    await this.advertisers.save(advertiser);
    await this.outbox.record(advertiserChange(before, advertiser));
    await this.billing.putAdvertiser(advertiser);
    return advertiser;
  }
}
