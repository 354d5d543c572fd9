import { IdGenerator, indexBy, Outbox, required, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Account } from '../../domain/accounts/account';
import type { Clerk } from '../../domain/accounts/posting';
import { movementChange } from '../../domain/changes';
import {
  assertRepeat,
  movesCash,
  postMovement,
  type Movement,
  type MovementFacts,
} from '../../domain/funds/movement';
import { Ledger } from '../accounts/ledger';
import { Invoicer } from '../invoicing/invoicer';
import { MovementStore } from './movement.store';

export interface MovementView {
  readonly movement: Movement;
  readonly account: Account;
  /** Of a payment that was voided. */
  readonly voidedBy: Movement | null;
}

export interface Entered extends MovementView {
  readonly isRepeat: boolean;
}

/** The steps that payments, voids, refunds, credits and fees share. The account must be locked. */
@Injectable()
export class Bookkeeper {
  constructor(
    private readonly movements: MovementStore,
    private readonly ledger: Ledger,
    private readonly invoicer: Invoicer,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  /** The first movement with this reference, if there has been one. */
  async findRepeat(account: Account, facts: MovementFacts): Promise<Entered | null> {
    const found = await this.movements.findByReferences(account.id, facts.kind, [facts.reference]);
    const [first] = await this.viewsOf(account, found);
    if (!first) return null;
    assertRepeat(first.movement, facts, account.currency);
    return { ...first, isRepeat: true };
  }

  async enter(account: Account, facts: MovementFacts, clerk: Clerk): Promise<Entered> {
    const movement = postMovement(account, this.ids.next(), facts, clerk);
    await this.movements.add(movement);
    await this.outbox.record(movementChange(account, movement, await this.subjectOf(movement)));
    await this.ledger.append(account);
    if (movesCash(facts)) await this.invoicer.settle(account.id);
    return { movement, account, voidedBy: null, isRepeat: false };
  }

  async enterOnce(account: Account, facts: MovementFacts, clerk: Clerk): Promise<Entered> {
    return (await this.findRepeat(account, facts)) ?? this.enter(account, facts, clerk);
  }

  async viewsOf(account: Account, movements: readonly Movement[]): Promise<MovementView[]> {
    const paid = movements
      .filter(({ kind }) => kind === 'payment')
      .map(({ reference }) => reference);
    const voids = indexBy(
      await this.movements.findByReferences(account.id, 'void', paid),
      ({ reference }) => reference,
    );
    return movements.map((movement) => ({
      movement,
      account,
      voidedBy: voids.get(movement.reference) ?? null,
    }));
  }

  private async subjectOf({ id, kind, advertiserId, reference }: Movement): Promise<Id> {
    if (kind !== 'void') return id;
    const [payment] = await this.movements.findByReferences(advertiserId, 'payment', [reference]);
    return required(payment, 'the payment of a void').id;
  }
}
