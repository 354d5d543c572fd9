import { BillingPort } from '@adtill/billing';
import {
  Clock,
  entryOf,
  fromDecimal,
  indexBy,
  Transactor,
  UnavailableError,
  type Id,
  type Money,
} from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { toCampaign } from '../../application/to-campaign';
import { waitAtMost } from '../../application/wait-at-most';
import type { Campaign } from '../../domain/campaign';
import { verdictOn, type Verdict } from '../../domain/verdict';
import { Funds, LiveCampaign } from '../domain/live-campaign';

/** Requests get their turn between two reads of this many campaigns. */
const CAMPAIGNS_PER_READ = 250;
/** Reads take turns, so one on a dead connection would hold up all the others. */
const READ_WAIT_MS = 10_000;

/**
 * This instance's copy of every campaign's terms and allowance. Billing names what has changed, and
 * that is read again. It stays empty until it is used, so a short command pays nothing for it.
 */
@Injectable()
export class AllowanceCache {
  /** All that billing had committed before this moment is in memory. Null until the first load. */
  completeAt: Date | null = null;
  /** When billing last said what had changed. Campaigns are judged as of then. */
  at = new Date(0);
  /** Counts the times that `rateOf` got another answer. */
  ratesVersion = 0;
  /** Nothing uses it. Storing to it keeps the compiler from dropping the reads of `touch`. */
  touched = 0;
  private readonly live = new Map<Id, LiveCampaign>();
  private readonly funds = new Map<Id, Funds>();
  private readonly outdated = new Set<Id>();
  /** Archived campaigns, and null for unknown ids. There is no end to them, so they are not kept. */
  private readonly others = new Map<Id, Verdict | null>();
  private cursor: string | null = null;
  private lastRead: Promise<unknown> = Promise.resolve();
  private nextLoad: { ids: Set<Id>; done: Promise<void> } | undefined;

  constructor(
    private readonly billing: BillingPort,
    private readonly clock: Clock,
    private readonly transactor: Transactor,
  ) {}

  get size(): number {
    return this.live.size;
  }

  /** Never waits. Undefined for a campaign that is archived, unknown or not loaded yet. */
  find(id: Id): LiveCampaign | undefined {
    return this.live.get(id);
  }

  rateOf(id: Id): Money | null {
    return this.live.get(id)?.rate ?? null;
  }

  /** What an ad is dated: the latest moment at which the verdict on `campaign` is known to be right. */
  servingTimeOf(campaign: Campaign): Date {
    return this.live.get(campaign.id)?.isUnchangedSince(campaign) ? this.at : campaign.at;
  }

  /**
   * As of the last `readChanges` or later, in the order asked; null for an unknown campaign. The
   * first question about a campaign is always put to billing, so whoever has just set one up sees it.
   */
  async verdictsOn(ids: readonly Id[]): Promise<(Verdict | null)[]> {
    const found = ids.map((id) => this.live.get(id));
    // Each campaign is several waits for main memory. In a loop this short, the waits overlap.
    for (const campaign of found) if (campaign?.touch()) this.touched++;
    const known = ids.map((id, place) => this.upToDate(id, found[place]));
    if (known.every((verdict) => verdict !== undefined)) return known;
    await this.load(ids.filter((_, place) => known[place] === undefined));
    return ids.map((id, place) => {
      const campaign = this.live.get(id);
      if (!campaign) return known[place] ?? this.others.get(id) ?? null;
      campaign.wasAsked = true;
      return campaign.verdictAt(this.at);
    });
  }

  /** Takes in the funds that have changed, and notes which campaigns have. */
  readChanges(): Promise<void> {
    return this.afterLastRead(async () => {
      const at = this.clock.now();
      const changes = await inTime(this.billing.getAllowanceChanges(this.cursor, at.toISOString()));
      for (const id of changes.campaignIds) this.outdate(id);
      if (changes.isEverything) for (const id of this.live.keys()) this.outdate(id);
      for (const { advertiserId, amount } of changes.funds)
        this.fundsOf(advertiserId, amount).set(fromDecimal(amount));
      this.others.clear();
      this.cursor = changes.cursor;
      this.at = at;
    });
  }

  /** Takes in everything that billing had committed before the call. */
  async catchUp(stopping?: AbortSignal): Promise<void> {
    await this.readChanges();
    const { at } = this;
    const ids = [...this.outdated];
    while (ids.length > 0) {
      stopping?.throwIfAborted();
      await this.load(ids.splice(-CAMPAIGNS_PER_READ));
    }
    this.completeAt = at;
  }

  private upToDate(id: Id, campaign = this.live.get(id)): Verdict | null | undefined {
    if (!campaign) return this.others.get(id);
    return campaign.wasAsked && !campaign.isOutdated ? campaign.verdictAt(this.at) : undefined;
  }

  private outdate(id: Id): void {
    this.outdated.add(id);
    this.live.get(id)?.outdate(this.at);
  }

  private fundsOf(advertiserId: Id, ifNew: string): Funds {
    return entryOf(this.funds, advertiserId, () => new Funds(fromDecimal(ifNew)));
  }

  /** Campaigns that are asked for during one read share the next. */
  private load(ids: readonly Id[]): Promise<void> {
    if (!this.nextLoad) {
      const wanted = new Set<Id>();
      const done = this.afterLastRead(() => {
        this.nextLoad = undefined;
        return this.read([...wanted].filter((id) => this.upToDate(id) === undefined));
      });
      this.nextLoad = { ids: wanted, done };
    }
    for (const id of ids) this.nextLoad.ids.add(id);
    return this.nextLoad.done;
  }

  private async read(ids: readonly Id[]): Promise<void> {
    if (ids.length === 0) return;
    const answers = await inTime(this.billing.getAllowances(ids, this.at.toISOString()));
    const found = indexBy(answers, ({ terms }) => terms.campaignId);
    for (const id of ids) {
      const [plain, replaced] = [found.get(id), this.live.get(id)];
      replaced?.outdate(this.at);
      this.outdated.delete(id);
      if (plain && plain.terms.status !== 'archived') {
        const funds = this.fundsOf(plain.terms.advertiserId, plain.funds);
        const wasAsked = replaced?.wasAsked ?? false;
        this.live.set(id, new LiveCampaign(toCampaign(plain, this.at), funds, wasAsked));
      } else {
        this.live.delete(id);
        this.others.set(id, plain ? verdictOn(toCampaign(plain, this.at)) : null);
      }
      if (this.live.get(id)?.rate !== replaced?.rate) this.ratesVersion++;
    }
  }

  /** One read at a time, so that an older answer never replaces a newer one. */
  private afterLastRead(read: () => Promise<void>): Promise<void> {
    const done = this.lastRead.then(() => this.transactor.detached(read));
    this.lastRead = done.catch(() => undefined);
    return done;
  }
}

async function inTime<T extends object>(reading: Promise<T>): Promise<T> {
  const answer = await waitAtMost(READ_WAIT_MS, reading);
  if (answer) return answer;
  throw new UnavailableError('database_unavailable', 'Allowances cannot be read just now');
}
