import { BillingPort, type ServedConversion, type ServedEventOutcome } from '@adtill/billing';
import { ConflictError, optional, Outbox, toDecimal } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { unknownCampaign } from '../../application/unknown-campaign';
import { waitAtMost } from '../../application/wait-at-most';
import { notReversed, reasonOf, type Conversion } from '../domain/conversion';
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
    private readonly outbox: Outbox,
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
    const settled: Conversion[] = [];
    for (const [place, conversion] of conversions.entries()) {
      const outcome = outcomes[place];
      if (outcome === 'unknown_campaign') throw unknownCampaign(conversion.campaignId);
      const needsReversal = conversion.withdrawal && (await this.isRecorded(conversion, outcome));
      if (needsReversal && !(await this.tryToReverse(conversion))) await this.giveUp(conversion);
      else settled.push(conversion);
    }
    await this.conversions.markBilled(settled);
  }

  private async isRecorded(
    { id, campaignId }: Conversion,
    outcome: ServedEventOutcome | undefined,
  ): Promise<boolean> {
    if (outcome !== 'too_old') return outcome === 'recorded' || outcome === 'repeat';
    // It is either archived, or came after its month was.
    return (await this.billing.findRecordedEvents(campaignId, [id])).length > 0;
  }

  /** False if it was archived before it was reversed. */
  private async tryToReverse(conversion: Conversion): Promise<boolean> {
    const { id, advertiserId } = conversion;
    const reversal = { reference: id, reason: reasonOf(conversion), eventIds: [id] };
    try {
      await this.billing.reverseEvents(advertiserId, reversal);
      return true;
    } catch (error) {
      if (error instanceof ConflictError && error.code === 'archived') return false;
      throw error;
    }
  }

  /** Only a credit note can give the money back now, so the trail and its webhooks say so, once. */
  @Transactional({ idempotent: true })
  private async giveUp(conversion: Conversion): Promise<void> {
    const marked = await this.conversions.markBilled([conversion]);
    if (marked.length > 0) await this.outbox.record(notReversed(conversion));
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
