import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADVERTISERS } from './advertiser-plans';
import { productOf } from './catalogue';
import { around, pick } from './chance';
import type { DemoClient } from './demo-client';
import { PLACEMENTS } from './marketplace';

interface Auction {
  readonly winners: readonly {
    readonly item: string;
    readonly links: { readonly impression: string; readonly click: string };
  }[];
  readonly reason?: string | null;
}

/** Of the ads that are shown, and of those that are clicked. */
interface Shares {
  readonly clicked: number;
  readonly bought: number;
}

const USUAL: Shares = { clicked: 0.03, bought: 0.1 };
/** So that there are auctions and sales to look at from the start. */
const OPENING = { pageViews: 120, shares: { clicked: 0.25, bought: 0.2 } };
const PRICING_MODELS = ['cpc', 'cpc', 'cpc', 'cpm', 'cpa'];
const READY_POLL_MS = 200;

/** Plays the marketplace's shop: holds an auction for each page, and reports every order. */
export class Shop {
  constructor(private readonly api: DemoClient) {}

  async open(signal: AbortSignal): Promise<void> {
    while ((await this.holdAuction('EUR', randomUUID())).reason === 'not_ready')
      await sleep(READY_POLL_MS, undefined, { signal });
    for (let view = 0; view < OPENING.pageViews; view++) {
      signal.throwIfAborted();
      await this.showPage(OPENING.shares);
    }
  }

  async showPage(shares = USUAL): Promise<void> {
    const { currency } = pick(ADVERTISERS).place;
    const visitor = randomUUID();
    for (const { item, links } of (await this.holdAuction(currency, visitor)).winners) {
      await this.api.open(links.impression);
      if (Math.random() >= shares.clicked) continue;
      await this.api.open(links.click);
      if (Math.random() >= shares.bought) continue;
      const lines = [{ item, value: productOf(item).price }];
      await this.api.post('purchases', {
        purchases: [{ id: randomUUID(), visitor, currency, lines }],
      });
    }
  }

  private holdAuction(currency: string, visitor: string): Promise<Auction> {
    const candidates = ADVERTISERS.filter(({ place }) => place.currency === currency)
      .flatMap(({ items }) => items)
      .map((item) => ({ item, quality: around(0.6, 0.6) }));
    return this.api.post<Auction>('auctions', {
      currency,
      pricing_model: pick(PRICING_MODELS),
      slots: 2,
      candidates,
      placement: pick(PLACEMENTS),
      visitor,
    });
  }
}
