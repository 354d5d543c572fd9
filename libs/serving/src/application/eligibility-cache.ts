import { Clock, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AllowanceCache } from '../allowances/application/allowance-cache';
import type { Verdict } from '../domain/verdict';

/** A change shows on every instance after this long at most. */
const MAX_AGE_MS = 250;

/** Eligibility promises fresher answers than auctions do, so it asks for changes itself, and waits. */
@Injectable()
export class EligibilityCache {
  private lastCheck: { readonly atMs: number; readonly done: Promise<void> } | undefined;

  constructor(
    private readonly allowances: AllowanceCache,
    private readonly clock: Clock,
  ) {}

  /** In the order asked; null for a campaign that does not exist. */
  async verdictsOn(campaignIds: readonly Id[]): Promise<(Verdict | null)[]> {
    const nowMs = this.clock.now().getTime();
    if (!this.lastCheck || !isRecent(nowMs - this.lastCheck.atMs))
      this.lastCheck = { atMs: nowMs, done: this.allowances.readChanges() };
    await this.lastCheck.done;
    return this.allowances.verdictsOn(campaignIds);
  }
}

function isRecent(ageMs: number): boolean {
  return ageMs >= 0 && ageMs < MAX_AGE_MS;
}
