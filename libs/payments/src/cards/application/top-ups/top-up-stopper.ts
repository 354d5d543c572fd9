import { Outbox, required, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { StopReason } from '../../../payments.events';
import { stopped } from '../../domain/auto-top-up';
import { topUpStopped, topUpTurnedOff } from '../../domain/event-builders';
import { SavedCardStore } from '../saved-card.store';
import { AutoTopUpStore } from './auto-top-up.store';

/** Ends a consent, in the caller's transaction. */
@Injectable()
export class TopUpStopper {
  constructor(
    private readonly topUps: AutoTopUpStore,
    private readonly cards: SavedCardStore,
    private readonly outbox: Outbox,
  ) {}

  /** Keeps the terms, so that the advertiser sees what stopped and why. */
  async stop(advertiserId: Id, reason: StopReason, detail: string | null = null): Promise<void> {
    await this.cards.lock(advertiserId);
    const before = await this.topUps.find(advertiserId);
    if (before?.stopReason !== null) return;
    const after = stopped(before, reason, detail);
    await this.topUps.put(after);
    const message = required(after.stopMessage, 'a message');
    const card = await this.cards.find(advertiserId, null);
    await this.outbox.record(topUpStopped(after, { reason, message }, card));
  }

  /** Says whether there was one. */
  async turnOff(advertiserId: Id): Promise<boolean> {
    await this.cards.lock(advertiserId);
    const topUp = await this.topUps.find(advertiserId);
    if (!topUp) return false;
    await this.topUps.remove(advertiserId);
    await this.outbox.record(topUpTurnedOff(topUp));
    return true;
  }
}
