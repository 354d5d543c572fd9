import { IdGenerator, Outbox, required, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Invoicer } from '../../invoicing/application/invoicer';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import {
  cashPaidIn,
  isVoidOf,
  postMovement,
  type Movement,
  type MovementFacts,
} from '../../ledger/domain/movement';
import type { PostingContext } from '../../ledger/domain/posting';
import { assertRepeat } from '../../ledger/domain/reference';
import { movementChange } from '../domain/event-builders';
import type { MovementHistory } from '../domain/payment';
import { MovementStore } from './movement.store';

export interface MovementView extends MovementHistory {
  readonly account: Account;
}

export interface Entered extends MovementView {
  readonly isRepeat: boolean;
}

/** The steps that payments, voids, refunds, credits and fees share. The account must be locked. */
@Injectable()
export class MovementRecorder {
  constructor(
    private readonly movements: MovementStore,
    private readonly ledger: Ledger,
    private readonly invoicer: Invoicer,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  /** Finds the earlier movement that a retry repeats. Not for payments, which can share a reference. */
  async findRepeat(account: Account, facts: MovementFacts): Promise<Entered | null> {
    const found = await this.movements.findByReferences(account.id, facts.kind, [facts.reference]);
    const first = found.find(({ referenceUse }) => referenceUse === facts.referenceUse);
    if (!first) return null;
    assertRepeat(first, facts, account.currency);
    return { movement: first, account, voidedBy: null, replacedBy: null, isRepeat: true };
  }

  async enter(account: Account, facts: MovementFacts, context: PostingContext): Promise<Entered> {
    const movement = postMovement(account, this.ids.next(), facts, context);
    await this.movements.add(movement);
    await this.outbox.record(movementChange(account, movement, await this.subjectOf(movement)));
    await this.ledger.append(account);
    if (cashPaidIn(facts) !== 0n) await this.invoicer.settle(account.id);
    return { movement, account, voidedBy: null, replacedBy: null, isRepeat: false };
  }

  async enterOnce(
    account: Account,
    facts: MovementFacts,
    context: PostingContext,
  ): Promise<Entered> {
    return (await this.findRepeat(account, facts)) ?? this.enter(account, facts, context);
  }

  async viewsOf(account: Account, movements: readonly Movement[]): Promise<MovementView[]> {
    const payments = movements.filter(({ kind }) => kind === 'payment');
    const references = payments.map(({ reference }) => reference);
    const voids = await this.movements.findByReferences(account.id, 'void', references);
    const voidOf = (payment: Movement): Movement | null =>
      voids.find((voiding) => isVoidOf(voiding, payment)) ?? null;
    const voidedIds = payments.filter(voidOf).map(({ id }) => id);
    const replacements = await this.movements.findReplacements(account.id, voidedIds);
    return movements.map((movement) => ({
      movement,
      account,
      voidedBy: voidOf(movement),
      replacedBy: replacements.find(({ replaces }) => replaces === movement.id) ?? null,
    }));
  }

  async viewOf(account: Account, movement: Movement): Promise<MovementView> {
    const [view] = await this.viewsOf(account, [movement]);
    return required(view, 'the view of a movement');
  }

  private async subjectOf(movement: Movement): Promise<Id> {
    const { id, kind, advertiserId, reference } = movement;
    if (kind !== 'void') return id;
    const payments = await this.movements.findByReferences(advertiserId, 'payment', [reference]);
    const voided = payments.find((payment) => isVoidOf(movement, payment));
    return required(voided, 'the payment of a void').id;
  }
}
