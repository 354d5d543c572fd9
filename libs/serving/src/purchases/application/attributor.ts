import { PURCHASE_ID_PREFIX } from '@adtill/billing';
import { Clock, groupBy, indexBy, Retryer, Transactor } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { CallBatcher } from '../../application/call-batcher';
import { KeyRing } from '../../application/key-ring';
import type { LinkKeys } from '../../application/link-secret.store';
import { AttributionWindow } from '../../domain/attribution-window';
import type { LinkEvent } from '../../domain/tracking-link';
import {
  matchLastClicks,
  toAttributableClick,
  type AttributableClick,
  type Match,
} from '../domain/attribution';
import { applyMatches, type Conversion } from '../domain/conversion';
import type { Purchase } from '../domain/purchase';
import { ClickStore } from './click.store';
import { ConversionBiller } from './conversion-biller';
import { ConversionStore } from './conversion.store';
import { PurchaseStore } from './purchase.store';

/**
 * Credits orders to clicks, whichever arrives first. Each side commits its own row before it looks
 * for the other's, so of two that race, at least one finds the other. Never call it in a transaction.
 */
@Injectable()
export class Attributor {
  private readonly newClicks = new CallBatcher(this.transactor, (groups: AttributableClick[][]) =>
    this.storeClicks(groups),
  );

  constructor(
    private readonly clicks: ClickStore,
    private readonly purchases: PurchaseStore,
    private readonly conversions: ConversionStore,
    private readonly biller: ConversionBiller,
    private readonly ring: KeyRing,
    private readonly window: AttributionWindow,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  /** For counted clicks. One that comes late, as from the spool, finds the orders that it led to. */
  async noteClicks(events: readonly LinkEvent[]): Promise<void> {
    const clicks = events.flatMap((event) => toAttributableClick(event) ?? []);
    if (clicks.length === 0) return;
    const purchases = await this.newClicks.call(clicks);
    if (purchases.length > 0) await this.attribute(purchases, []);
  }

  /** For a click that billing would not record. */
  async dropClick(event: LinkEvent): Promise<void> {
    const click = toAttributableClick(event);
    if (click) await this.clicks.remove(click);
  }

  /**
   * For stored orders, each given once. Gives their conversions. Those of `repeatedIds` are read even
   * if no click matches, because a conversion outlasts its click.
   */
  async attribute(
    purchases: readonly Purchase[],
    repeatedIds: readonly string[],
  ): Promise<Conversion[]> {
    const clicks = await this.retryer.run(() => this.clicks.findFor(purchases));
    const keys = await this.ring.lastRead();
    const matches = matchLastClicks(purchases, clicks, this.window, (match) =>
      conversionIdOf(match, keys),
    );
    if (matches.length === 0 && repeatedIds.length === 0) return [];
    const conversions = await this.convert({ matches, repeatedIds });
    await this.biller.tryToBill(conversions);
    return conversions;
  }

  /** Gives each group the later orders of its own visitors. */
  private async storeClicks(groups: readonly AttributableClick[][]): Promise<Purchase[][]> {
    const all = groups.flat();
    await this.retryer.run(() => this.clicks.add(all), { idempotent: true });
    const purchases = await this.retryer.run(() => this.purchases.findAfter(all));
    const byVisitor = groupBy(purchases, ({ visitorHash }) => visitorHash);
    return groups.map((clicks) => [
      ...new Set(clicks.flatMap(({ visitorHash }) => byVisitor.get(visitorHash) ?? [])),
    ]);
  }

  @Transactional({ idempotent: true })
  private async convert({
    matches,
    repeatedIds,
  }: {
    matches: readonly Match[];
    repeatedIds: readonly string[];
  }): Promise<Conversion[]> {
    const ids = [...new Set(matches.map(({ purchase }) => purchase.id))];
    await this.purchases.lock(ids);
    const conversions = await this.conversions.findFor([...ids, ...repeatedIds]);
    const history = { conversions, returns: await this.purchases.findReturns(ids) };
    const changed = applyMatches(matches, history, this.clock.now());
    await this.conversions.save(changed);
    return [...indexBy([...conversions, ...changed], ({ id }) => id).values()];
  }
}

/**
 * The same whenever it is made. It shows neither the order's id, which the advertiser must not see,
 * nor the click's, which must go when the click is archived.
 */
function conversionIdOf(
  { purchase, line, click }: Omit<Match, 'conversionId'>,
  keys: LinkKeys,
): string {
  return PURCHASE_ID_PREFIX + keys.fingerprint([click.id, purchase.id, String(line)]);
}
