import type { Id, Money } from '@adtill/kernel';

/** An ad that the ad server is thinking of showing. */
export interface Candidate {
  readonly campaignId: Id;
  readonly price: Money | null;
  readonly item: string | null;
  readonly landingUrl: string | null;
  /** What is wrong with the address. Advertisers write those, so a bad one stops only its own ad. */
  readonly problem: string | null;
}
