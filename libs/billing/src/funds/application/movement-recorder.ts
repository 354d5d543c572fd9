import { IdGenerator, Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Settlements } from '../../invoicing/application/settlements';
import { WriteBacks } from '../../invoicing/application/write-backs';
import type { Settlement } from '../../invoicing/domain/settlement';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import {
  cashPaidIn,
  postMovement,
  type Movement,
  type MovementFacts,
} from '../../ledger/domain/movement';
import type { PostingContext } from '../../ledger/domain/posting';
import { assertRepeat } from '../../ledger/domain/reference';
import { movementChange } from '../domain/event-builders';
import { MovementViews, type MovementView } from './movement-views';
import { MovementStore } from './movement.store';

export interface Entered extends MovementView {
  readonly isRepeat: boolean;
}

/** The steps that payments, voids, refunds, credits and fees share. The account must be locked. */
@Injectable()
export class MovementRecorder {
  constructor(
    private readonly movements: MovementStore,
    private readonly views: MovementViews,
    private readonly ledger: Ledger,
    private readonly settlements: Settlements,
    private readonly writeBacks: WriteBacks,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  /** Finds the earlier movement that a retry repeats. Not for payments, which can share a reference. */
  async findRepeat(account: Account, facts: MovementFacts): Promise<Entered | null> {
    const [first] = await this.movements.findByReferences(account.id, facts.kind, [
      facts.reference,
    ]);
    if (!first) return null;
    assertRepeat(first, facts, account.currency);
    return { ...(await this.views.of(account, first)), isRepeat: true };
  }

  /** For a void, `voided` is what it takes back. */
  async post(
    account: Account,
    facts: MovementFacts,
    context: PostingContext,
    voided?: Movement,
  ): Promise<Movement> {
    return (await this.book(account, facts, context, voided)).movement;
  }

  async enter(account: Account, facts: MovementFacts, context: PostingContext): Promise<Entered> {
    const { movement, settlement } = await this.book(account, facts, context);
    return { ...(await this.views.ofNew(account, movement, settlement)), isRepeat: false };
  }

  async enterOnce(
    account: Account,
    facts: MovementFacts,
    context: PostingContext,
  ): Promise<Entered> {
    return (await this.findRepeat(account, facts)) ?? this.enter(account, facts, context);
  }

  private async book(
    account: Account,
    facts: MovementFacts,
    context: PostingContext,
    voided?: Movement,
  ): Promise<{ movement: Movement; settlement?: Settlement }> {
    const movement = postMovement(account, this.ids.next(), facts, context);
    const subjectId = voided?.id ?? movement.paymentId ?? movement.id;
    const cash = cashPaidIn(facts);
    if (cash > 0n) await this.writeBacks.recover(account, { ...movement, id: subjectId }, context);
    await this.movements.add(movement);
    if (cash < 0n)
      await this.writeBacks.undoRecovery(account, { ...movement, id: subjectId }, context);
    await this.outbox.record(movementChange(account, movement, subjectId));
    await this.ledger.append(account);
    if (cash === 0n && !facts.kind.startsWith('opening_invoice')) return { movement };
    return { movement, settlement: await this.settlements.update(account.id) };
  }
}
