import { BillingPort, type ServedConversion } from '@adtill/billing';
import { optional, toDecimal } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { unknownCampaign } from '../../application/unknown-campaign';
import { waitAtMost } from '../../application/wait-at-most';
import { reasonOf, type Conversion } from '../domain/conversion';
import { ConversionStore } from './conversion.store';

/** How long a request waits for billing. Its conversions are on disk by then. */
const BILLING_WAIT_MS = 2_000;
/** Even with the longest texts, these fit in the body of one call to a remote billing. */
const CONVERSIONS_PER_CALL = 1_000;

/** Brings billing into line with stored conversions. Any step may be repeated, also by two at once. */
@Injectable()
export class ConversionBiller {
  constructor(
    private readonly billing: BillingPort,
    private readonly conversions: ConversionStore,
  ) {}

  /** Hides a failure, because `RetryConversions` meets it again and reports it. */
  async tryToBill(conversions: readonly Conversion[]): Promise<void> {
    const unbilled = conversions.filter(({ retryAt }) => retryAt !== null);
    if (unbilled.length === 0) return;
    await waitAtMost(
      BILLING_WAIT_MS,
      this.bill(unbilled).catch(() => undefined),
    );
  }

  async bill(conversions: readonly Conversion[]): Promise<void> {
    for (let start = 0; start < conversions.length; start += CONVERSIONS_PER_CALL)
      await this.billBatch(conversions.slice(start, start + CONVERSIONS_PER_CALL));
  }

  /** A withdrawn one is charged first too, or a charge that is on its way could follow its reversal. */
  private async billBatch(conversions: readonly Conversion[]): Promise<void> {
    const outcomes = await this.billing.chargeConversions(conversions.map(toServedConversion));
    for (const [place, conversion] of conversions.entries()) {
      const outcome = outcomes[place];
      if (outcome === 'unknown_campaign') throw unknownCampaign(conversion.campaignId);
      const isRecorded = outcome === 'recorded' || outcome === 'repeat';
      if (conversion.withdrawal && isRecorded) await this.reverse(conversion);
    }
    await this.conversions.markBilled(conversions);
  }

  private reverse(conversion: Conversion): Promise<void> {
    const { id, advertiserId } = conversion;
    const reversal = { reference: id, reason: reasonOf(conversion), eventIds: [id] };
    return this.billing.reverseEvents(advertiserId, reversal);
  }
}

function toServedConversion(conversion: Conversion): ServedConversion {
  const { id, campaignId, revision, item, placement } = conversion;
  return {
    id,
    campaignId,
    occurredAt: conversion.occurredAt.toISOString(),
    servedAt: conversion.servedAt.toISOString(),
    revision,
    price: toDecimal(conversion.price),
    item,
    placement,
    value: optional(conversion.value, toDecimal),
  };
}
