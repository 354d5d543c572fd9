import { Clock, required } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { priceToBill, type Auction } from '../domain/billing-notice';
import { eventOf, hasExpired, type LinkOf } from '../domain/tracking-link';
import { LinkCharger, type LinkCharge } from './link-charger';
import { LinkSpool } from './link-spool';
import { waitAtMost } from './wait-at-most';

/** How long a visitor is kept waiting for the database. */
const CHARGE_WAIT_MS = 500;
const WAIT_WITHOUT_SPOOL_MS = 2_000;

export type ChargeLinkInput =
  | { readonly link: LinkOf<'impression' | 'click'> }
  | { readonly link: LinkOf<'billing_notice'>; readonly auction: Auction };

export type LinkOutcome = LinkCharge | 'spooled' | 'expired' | 'no_price';

/** Answers once the link's event is committed or in the spool, or with why there is none. */
export class ChargeLink extends Command<LinkOutcome> {
  constructor(readonly input: ChargeLinkInput) {
    super();
  }
}

@CommandHandler(ChargeLink)
export class ChargeLinkHandler implements ICommandHandler<ChargeLink> {
  constructor(
    private readonly charger: LinkCharger,
    private readonly spool: LinkSpool,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ChargeLink): Promise<LinkOutcome> {
    const { link } = input;
    const now = this.clock.now();
    if (hasExpired(link, now)) return 'expired';
    const price = 'auction' in input ? priceToBill(input.link, input.auction) : link.ad.price;
    if (price === null) return 'no_price';
    const linkEvent = eventOf(link, price, now);
    // Draining the spool meets the same failure again, and reports it.
    const charging = this.charger.charge(link.ad.campaignId, [linkEvent]).then(
      ([outcome]) => required(outcome, 'an outcome'),
      () => undefined,
    );
    const outcome = await waitAtMost(CHARGE_WAIT_MS, charging);
    if (outcome) return outcome;
    try {
      await this.spool.add(linkEvent);
      return 'spooled';
    } catch (error) {
      // With no room on disk, a slow database is the only way left.
      const late = await waitAtMost(WAIT_WITHOUT_SPOOL_MS, charging);
      if (late) return late;
      throw error;
    }
  }
}
