import type { Id } from '@adtill/kernel';
import type { AllowanceCache } from '../../allowances/application/allowance-cache';
import type { LiveCampaign } from '../../allowances/domain/live-campaign';
import type { Offer } from '../../bids/domain/offer';

/** Remembers each offer's campaign by its number. A look-up by id took a fifth of an auction's time. */
export class CampaignFinder {
  private readonly ids: (Id | undefined)[] = [];
  private readonly campaigns: (LiveCampaign | undefined)[] = [];

  constructor(private readonly allowances: AllowanceCache) {}

  of({ campaignId, campaignNumber: number }: Offer): LiveCampaign | undefined {
    const known = this.campaigns[number];
    if (known && !known.isOutdated && this.ids[number] === campaignId) return known;
    // An array with a wide gap would turn into a hash table.
    while (this.ids.length <= number) {
      this.ids.push(undefined);
      this.campaigns.push(undefined);
    }
    this.ids[number] = campaignId;
    return (this.campaigns[number] = this.allowances.find(campaignId));
  }
}
