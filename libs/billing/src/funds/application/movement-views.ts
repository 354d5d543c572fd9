import { groupBy, required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Settlements } from '../../invoicing/application/settlements';
import type { Allocation } from '../../invoicing/domain/allocation';
import type { Settlement } from '../../invoicing/domain/settlement';
import { Account } from '../../ledger/domain/account';
import { isVoidOf, voidKindOf, type Movement } from '../../ledger/domain/movement';
import type { MovementHistory } from '../domain/payment';
import { MovementStore } from './movement.store';

export interface MovementView extends MovementHistory {
  readonly account: Account;
  /** For a payment: what it has paid of which invoices. */
  readonly allocations: readonly Allocation[];
  /** For a card payment: its refunds and disputes, oldest first. */
  readonly adjustments: readonly Movement[];
}

/** Finds what has happened to movements since they were entered. */
@Injectable()
export class MovementViews {
  constructor(
    private readonly movements: MovementStore,
    private readonly settlements: Settlements,
  ) {}

  /** The movements are all of one kind. */
  async ofAll(account: Account, movements: readonly Movement[]): Promise<MovementView[]> {
    const kind = movements[0]?.kind;
    const voidKind = kind && voidKindOf(kind);
    const references = movements.map(({ reference }) => reference);
    const voids = voidKind
      ? await this.movements.findByReferences(account.id, voidKind, references)
      : [];
    const voidOf = (movement: Movement): Movement | null =>
      voids.find((voiding) => isVoidOf(voiding, movement)) ?? null;
    const voidedIds = movements.filter(voidOf).map(({ id }) => id);
    const replacements = await this.movements.findReplacements(account.id, voidedIds);
    const allocations = kind === 'payment' ? await this.settlements.allocationsOf(account.id) : [];
    const byPayment = groupBy(allocations, ({ payment }) => payment.id);
    const cardIds = movements.filter(({ channel }) => channel === 'card').map(({ id }) => id);
    const adjustments = await this.movements.findAdjustments(account.id, cardIds);
    return movements.map((movement) => ({
      movement,
      account,
      voidedBy: voidOf(movement),
      replacedBy: replacements.find(({ replaces }) => replaces === movement.id) ?? null,
      allocations: byPayment.get(movement.id) ?? [],
      adjustments: adjustments.filter(({ paymentId }) => paymentId === movement.id),
    }));
  }

  /** Nothing can have voided, replaced or adjusted a movement that has only just been posted. */
  async ofNew(
    account: Account,
    movement: Movement,
    settlement?: Settlement,
  ): Promise<MovementView> {
    const all =
      movement.kind === 'payment'
        ? await this.settlements.allocationsOf(account.id, settlement)
        : [];
    const allocations = all.filter(({ payment }) => payment.id === movement.id);
    return { movement, account, voidedBy: null, replacedBy: null, allocations, adjustments: [] };
  }

  async of(account: Account, movement: Movement): Promise<MovementView> {
    const [view] = await this.ofAll(account, [movement]);
    return required(view, 'the view of a movement');
  }
}
