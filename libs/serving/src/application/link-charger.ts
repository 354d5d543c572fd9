import { BillingPort, type ServedEvent, type ServedEventOutcome } from '@adtill/billing';
import { Clock, DAY_MS, required, Retryer, toDecimal, Transactor, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { HoldKeeper } from '../allowances/application/hold-keeper';
import { isOlderThanVisitorWindow, type LinkEvent } from '../domain/tracking-link';
import { Attributor } from '../purchases/application/attributor';
import { CallBatcher } from './call-batcher';
import { unknownCampaign } from './unknown-campaign';
import { VisitorClickStore, type VisitorClick } from './visitor-click.store';

/** How long an event waits for a billing that does not know its campaign. */
const WAIT_FOR_CAMPAIGN_MS = DAY_MS;

/** Charges the events of links, fresh or spooled. Charging one again changes nothing. */
@Injectable()
export class LinkCharger {
  private readonly claims = new CallBatcher(this.transactor, (clicks: VisitorClick[]) =>
    this.retryer.run(() => this.clicks.claim(clicks), { idempotent: true }),
  );

  constructor(
    private readonly billing: BillingPort,
    private readonly clicks: VisitorClickStore,
    private readonly attributor: Attributor,
    private readonly holds: HoldKeeper,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  /** The events must be of one campaign. Answers once they are committed. */
  async charge(campaignId: Id, events: readonly LinkEvent[]): Promise<ServedEventOutcome[]> {
    const recorded = await this.findRecordedOldClicks(campaignId, events);
    const counted: (LinkEvent | null)[] = [];
    for (const event of events)
      counted.push(recorded.includes(event.id) ? null : await this.counted(event));
    // Before billing, so that a purchase finds the click even while billing is slow or down.
    await this.attributor.noteClicks(events.filter(({ id }, place) => counted[place]?.id === id));
    const toCharge = counted.filter((event) => event !== null).map(toServedEvent);
    const outcomes =
      toCharge.length > 0 ? await this.billing.chargeServedEvents(campaignId, toCharge) : [];
    const results: ServedEventOutcome[] = [];
    for (const [place, event] of events.entries()) {
      const charged = counted[place];
      const outcome = charged ? required(outcomes.shift(), 'an outcome') : 'repeat';
      if (charged) await this.settle(event, charged.id, outcome);
      this.holds.settled(event, outcome === 'recorded');
      results.push(outcome);
    }
    return results;
  }

  private async settle(
    event: LinkEvent,
    chargedId: string,
    outcome: ServedEventOutcome,
  ): Promise<void> {
    const { id, campaignId, fingerprint, occurredAt } = event;
    if (
      outcome === 'unknown_campaign' &&
      this.clock.now().getTime() - occurredAt.getTime() < WAIT_FOR_CAMPAIGN_MS
    )
      throw unknownCampaign(campaignId);
    if (fingerprint === null) return;
    // A crash lost the click that claimed the id, so this one counts in its place.
    if (outcome === 'recorded' && chargedId !== id)
      await this.attributor.noteClicks([{ ...event, id: chargedId }]);
    if (outcome === 'recorded' || outcome === 'repeat') {
      this.clicks.noteRecorded(chargedId);
      return;
    }
    // Otherwise the visitor's next click would be charged under this one's id.
    await this.clicks.release(fingerprint, id);
    await this.attributor.dropClick(event);
  }

  /**
   * A link that was charged long ago must not start a new visitor window when it is opened again.
   * A younger link finds its own claim, so billing is not asked about those.
   */
  private async findRecordedOldClicks(
    campaignId: Id,
    events: readonly LinkEvent[],
  ): Promise<string[]> {
    const now = this.clock.now();
    const ids = events
      .filter((event) => event.fingerprint !== null && isOlderThanVisitorWindow(event, now))
      .map(({ id }) => id);
    if (ids.length === 0) return [];
    return this.retryer.run(() => this.billing.findRecordedEvents(campaignId, ids));
  }

  /** Null for a visitor's repeated click, once the first is known to be recorded. */
  private async counted(event: LinkEvent): Promise<LinkEvent | null> {
    const { fingerprint } = event;
    if (fingerprint === null) return event;
    const click = { fingerprint, eventId: event.id, clickedAt: event.occurredAt };
    const id = await this.claims.call(click);
    return id === null ? null : { ...event, id };
  }
}

/** Field by field, because this runs for every link and spreading is slow. */
function toServedEvent(event: LinkEvent): ServedEvent {
  return {
    id: event.id,
    kind: event.kind,
    occurredAt: event.occurredAt.toISOString(),
    servedAt: event.servedAt.toISOString(),
    revision: event.revision,
    price: toDecimal(event.price),
    item: event.item,
    placement: event.placement,
  };
}
