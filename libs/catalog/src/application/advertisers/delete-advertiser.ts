import { BillingPort } from '@adtill/billing';
import {
  assertVersion,
  NotFoundError,
  Outbox,
  Retryer,
  Transactor,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { advertiserChange } from '../../domain/changes';
import { AdvertiserStore } from './advertiser.store';

export interface DeleteAdvertiserInput {
  readonly id: Id;
  readonly expected: ExpectedVersions;
}

export class DeleteAdvertiser extends Command<void> {
  constructor(readonly input: DeleteAdvertiserInput) {
    super();
  }
}

@CommandHandler(DeleteAdvertiser)
export class DeleteAdvertiserHandler implements ICommandHandler<DeleteAdvertiser> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly billing: BillingPort,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly outbox: Outbox,
  ) {}

  execute({ input }: DeleteAdvertiser): Promise<void> {
    return this.retryer.run(() =>
      this.transactor.run(() => this.delete(input), { turn: input.id }),
    );
  }

  private async delete({ id, expected }: DeleteAdvertiserInput): Promise<void> {
    const advertiser = await this.advertisers.lock(id);
    if (!advertiser) throw new NotFoundError('advertiser');
    assertVersion('advertiser', advertiser.version, expected);
    await this.advertisers.remove(id);
    await this.outbox.record(advertiserChange(advertiser, null));
    await this.billing.removeAdvertiser(id);
  }
}
