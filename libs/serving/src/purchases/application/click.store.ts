import type { AttributableClick } from '../domain/attribution';
import type { Purchase } from '../domain/purchase';

export abstract class ClickStore {
  /** A click that is there already keeps the earlier of its times. */
  abstract add(clicks: readonly AttributableClick[]): Promise<void>;
  abstract remove(click: AttributableClick): Promise<void>;
  /** Every click of these orders' visitors on their items. */
  abstract findFor(purchases: readonly Purchase[]): Promise<AttributableClick[]>;
  /** Gives how many it removed. */
  abstract removeBefore(instant: Date, limit: number): Promise<number>;
}
