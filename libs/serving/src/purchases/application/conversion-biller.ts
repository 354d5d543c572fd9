import { BillingPort, type ServedConversion } from '@adtill/billing';
import { optional, toDecimal } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { unknownCampaign } from '../../application/unknown-campaign';
import { waitAtMost } from '../../application/wait-at-most';
import type { Conversion, Withdrawal } from '../domain/conversion';
import { ConversionStore } from './conversion.store';

/** How long a request waits for billing. Its conversions are on disk by then. */
const BILLING_WAIT_MS = 2_000;
/** Even with the longest texts, these fit in the body of one call to a remote billing. */
const CONVERSIONS_PER_CALL = 1_000;

const REASONS: Readonly<Record<Withdrawal, string>> = {
  returned: 'The purchase was returned',
  superseded: 'The purchase was credited to a later click',
};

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
    for (const [place, { id, advertiserId, campaignId, withdrawal }] of conversions.entries()) {
      if (outcomes[place] === 'unknown_campaign') throw unknownCampaign(campaignId);
      const isRecorded = outcomes[place] === 'recorded' || outcomes[place] === 'repeat';
      if (withdrawal === null || !isRecorded) continue;
      const reversal = { reference: id, reason: REASONS[withdrawal], eventIds: [id] };
      await this.billing.reverseEvents(advertiserId, reversal);
    }
    await this.conversions.markBilled(conversions);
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
