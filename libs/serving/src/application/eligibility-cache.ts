import { BillingPort } from '@adtill/billing';
import { Clock, entryOf, indexBy, Transactor, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { verdictOn, type Verdict } from '../domain/verdict';
import { toCampaign } from './to-campaign';

/** A change shows on every instance after this long at most. */
const MAX_AGE_MS = 250;

/** Null for a campaign that does not exist. */
export type Verdicts = ReadonlyMap<Id, Verdict | null>;

/** Verdicts on the campaigns that were asked about just now. Reading them takes no lock. */
@Injectable()
export class EligibilityCache {
  private period: CachePeriod | undefined;

  constructor(
    private readonly billing: BillingPort,
    private readonly clock: Clock,
    private readonly transactor: Transactor,
  ) {}

  verdictsOn(campaignIds: readonly Id[]): Promise<Verdicts> {
    const now = this.clock.now();
    if (!this.period?.covers(now))
      this.period = new CachePeriod(now, (ids) =>
        this.transactor.detached(() => this.load(ids, now)),
      );
    return this.period.including(campaignIds);
  }

  private async load(campaignIds: readonly Id[], at: Date): Promise<Verdict[]> {
    const found = await this.billing.getAllowances(campaignIds, at.toISOString());
    return found.map((plain) => verdictOn(toCampaign(plain, at)));
  }
}

/**
 * All that has been read since one instant; it is thrown away whole, so nothing needs evicting.
 * Each campaign is read once, and those asked for during one read share the next.
 */
class CachePeriod {
  private readonly verdicts = new Map<Id, Verdict | null>();
  private readonly reads = new Map<Id, Promise<void>>();
  private lastRead: Promise<void> = Promise.resolve();
  private nextIds: Id[] = [];

  constructor(
    private readonly start: Date,
    private readonly load: (ids: readonly Id[]) => Promise<Verdict[]>,
  ) {}

  covers(now: Date): boolean {
    const ageMs = now.getTime() - this.start.getTime();
    return ageMs >= 0 && ageMs < MAX_AGE_MS;
  }

  async including(ids: readonly Id[]): Promise<Verdicts> {
    const awaited = new Set<Promise<void>>();
    for (const id of ids) {
      if (!this.verdicts.has(id)) awaited.add(entryOf(this.reads, id, () => this.joinNextRead(id)));
    }
    if (awaited.size > 0) await Promise.all(awaited);
    return this.verdicts;
  }

  private joinNextRead(id: Id): Promise<void> {
    const read = (): Promise<void> => this.read();
    if (this.nextIds.push(id) === 1) this.lastRead = this.lastRead.then(read, read);
    return this.lastRead;
  }

  private async read(): Promise<void> {
    const ids = this.nextIds;
    this.nextIds = [];
    const found = indexBy(await this.load(ids), ({ campaign }) => campaign.id);
    for (const id of ids) this.verdicts.set(id, found.get(id) ?? null);
  }
}
