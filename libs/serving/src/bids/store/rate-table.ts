import { NO_OFFER, type Rates } from '../domain/offer';
import type { Numbering } from './numbering';

/** Remembers rates by the campaign's number, because a look-up by id waits for main memory five times. */
export class RateTable {
  private known = new Float64Array(0);
  private version: number | undefined;

  constructor(private readonly campaigns: Numbering) {}

  /** The nearest float. */
  rateOf(campaign: number, rates: Rates): number {
    if (this.version !== rates.ratesVersion || campaign >= this.known.length) {
      this.known = new Float64Array(this.campaigns.size).fill(NaN);
      this.version = rates.ratesVersion;
    }
    const rate = this.known[campaign] ?? NaN;
    if (!Number.isNaN(rate)) return rate;
    return (this.known[campaign] = Number(rates.rateOf(this.campaigns.idOf(campaign)) ?? NO_OFFER));
  }
}
