import type { ServedEventOutcome } from '@adtill/billing';
import { Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { HoldKeeper } from '../allowances/application/hold-keeper';
import { priceToBill, type Auction } from '../domain/billing-notice';
import { eventOf, hasExpired, type LinkEvent, type LinkOf } from '../domain/tracking-link';
import { LinkCharger } from './link-charger';
import { LinkSpool } from './link-spool';
import { waitAtMost } from './wait-at-most';

/** How long a visitor is kept waiting for billing. */
const CHARGE_WAIT_MS = 500;
const WAIT_WITHOUT_SPOOL_MS = 2_000;
/** Each holds memory, or a socket to a billing that may not be answering. Any more are spooled. */
const MAX_CHARGES_UNDER_WAY = 2_500;

export type ChargeLinkInput =
  | { readonly link: LinkOf<'impression' | 'click'> }
  | { readonly link: LinkOf<'billing_notice'>; readonly auction: Auction };

type LinkOutcome = ServedEventOutcome | 'spooled' | 'expired' | 'no_price';

/** Answers once the link's event is committed or in the spool, or with why there is none. */
export class ChargeLink extends Command<LinkOutcome> {
  constructor(readonly input: ChargeLinkInput) {
    super();
  }
}

@CommandHandler(ChargeLink)
export class ChargeLinkHandler implements ICommandHandler<ChargeLink> {
  private chargesUnderWay = 0;

  constructor(
    private readonly charger: LinkCharger,
    private readonly spool: LinkSpool,
    private readonly holds: HoldKeeper,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ChargeLink): Promise<LinkOutcome> {
    const { link } = input;
    const now = this.clock.now();
    if (hasExpired(link, now)) return 'expired';
    const price = 'auction' in input ? priceToBill(input.link, input.auction) : link.ad.price;
    if (price === null) return 'no_price';
    const linkEvent = eventOf(link, price, now);
    this.holds.opened(linkEvent);
    const charging = this.tryToCharge(linkEvent);
    const outcome = await waitAtMost(CHARGE_WAIT_MS, charging);
    if (outcome) return outcome;
    try {
      await this.spool.add(linkEvent);
      return 'spooled';
    } catch (error) {
      // With no room on disk, waiting longer is the only way left.
      const late = await waitAtMost(WAIT_WITHOUT_SPOOL_MS, charging);
      if (late) return late;
      throw error;
    }
  }

  /** Hides a failure, because draining the spool meets it again and reports it. */
  private async tryToCharge(event: LinkEvent): Promise<ServedEventOutcome | undefined> {
    if (this.chargesUnderWay >= MAX_CHARGES_UNDER_WAY) return undefined;
    this.chargesUnderWay++;
    const [outcome] = await this.charger.charge(event.campaignId, [event]).catch(() => []);
    this.chargesUnderWay--;
    return outcome;
  }
}
