import type { Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { allocate, type Allocation } from '../domain/allocation';
import { duesOf, type Settlement } from '../domain/settlement';
import { SettlementStore } from './settlement.store';

/** How an advertiser's payments, credit notes and write-offs settle its invoices. */
@Injectable()
export class Settlements {
  constructor(private readonly store: SettlementStore) {}

  of(advertiserId: Id): Promise<Settlement> {
    return this.store.settlementOf(advertiserId);
  }

  /** Works out again what is due on each invoice. The account must be locked. */
  async update(advertiserId: Id): Promise<Settlement> {
    const settlement = await this.of(advertiserId);
    await this.store.saveDues(advertiserId, duesOf(settlement));
    return settlement;
  }

  /** `present` spares the query, if the caller has just read or updated the settlement. */
  async allocationsOf(advertiserId: Id, present?: Settlement): Promise<Allocation[]> {
    const { claims } = present ?? (await this.of(advertiserId));
    if (claims.length === 0) return [];
    return allocate(claims, await this.store.cashMovementsOf(advertiserId));
  }
}
