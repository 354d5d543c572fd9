import { Clock, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { LinkSecretRotated } from '../serving.events';
import { KeyRing } from './key-ring';
import { LinkSecretStore } from './link-secret.store';

interface Rotation {
  /** Of the secret that signs from now on. */
  readonly number: number;
  readonly revoked: number;
}

export class RotateLinkSecret extends Command<Rotation> {
  constructor(readonly input: { readonly revokeOld: boolean }) {
    super();
  }
}

@CommandHandler(RotateLinkSecret)
export class RotateLinkSecretHandler implements ICommandHandler<RotateLinkSecret> {
  constructor(
    private readonly secrets: LinkSecretStore,
    private readonly ring: KeyRing,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: RotateLinkSecret): Promise<Rotation> {
    const rotation = await this.rotate(input.revokeOld);
    // The rotation has committed. Should this fail, the ring catches up as other instances' do.
    await this.ring.latest().catch(() => undefined);
    return rotation;
  }

  @Transactional()
  private async rotate(revokeOld: boolean): Promise<Rotation> {
    const number = await this.secrets.add(this.clock.now());
    const revoked = revokeOld ? await this.secrets.removeBefore(number) : 0;
    const about = { subjectId: String(number), subjectName: null, advertiserId: null };
    await this.outbox.record(
      LinkSecretRotated.create({ ...about, before: null, after: { number, revoked } }),
    );
    return { number, revoked };
  }
}
