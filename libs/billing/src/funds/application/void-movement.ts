import { NotFoundError, parseField, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import type { VoidableKind } from '../../ledger/domain/movement';
import { assertSameVoid, parseReason } from '../../ledger/domain/reference';
import { VOIDABLE_NAMES, voidOf } from '../domain/void';
import { MovementRecorder } from './movement-recorder';
import { MovementViews, type MovementView } from './movement-views';
import { MovementStore } from './movement.store';

export interface VoidMovementInput {
  readonly advertiserId: Id;
  readonly kind: VoidableKind;
  readonly id: Id;
  readonly reason: string;
}

/** Takes back a payment, an opening item, a fee that is not yet invoiced, or what is left of a promotional credit. */
export class VoidMovement extends Command<MovementView> {
  constructor(readonly input: VoidMovementInput) {
    super();
  }
}

@CommandHandler(VoidMovement)
export class VoidMovementHandler implements ICommandHandler<VoidMovement> {
  constructor(
    private readonly ledger: Ledger,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
    private readonly views: MovementViews,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: VoidMovement): Promise<MovementView> {
    const { advertiserId, kind, id } = input;
    const reason = parseField('reason', input.reason, parseReason);
    const { account, context } = await this.ledger.lock(advertiserId);
    const movement = await this.movements.find(advertiserId, kind, id);
    if (!movement) throw new NotFoundError(VOIDABLE_NAMES[kind]);
    const view = await this.views.of(account, movement);
    if (view.voidedBy) {
      assertSameVoid(VOIDABLE_NAMES[kind], view.voidedBy.note, reason);
      return view;
    }
    const voiding = voidOf({ kind, movement, reason }, account, context.now);
    await this.recorder.post(account, voiding, context, movement);
    return this.views.of(account, movement);
  }
}
