import { HOUR_MS } from '@adtill/kernel';

/** A sum whose parts decay exponentially, so that it needs no list of them. */
export class DecayingSum {
  private value = 0;
  private atMs = 0;

  constructor(private readonly timeConstantMs: number) {}

  at(nowMs: number): number {
    return this.value * Math.exp(-Math.max(nowMs - this.atMs, 0) / this.timeConstantMs);
  }

  add(amount: number, nowMs: number): void {
    this.value = this.at(nowMs) + amount;
    this.atMs = nowMs;
  }
}

/** A sum whose parts each count until the full hour after their end. */
export class ExpiringSum {
  private readonly earliestFirst: { readonly endMs: number; amount: number }[] = [];
  private total = 0;

  at(nowMs: number): number {
    const parts = this.earliestFirst;
    while (parts[0] && parts[0].endMs <= nowMs) this.total -= parts.shift()?.amount ?? 0;
    return parts.length > 0 ? this.total : (this.total = 0);
  }

  add(amount: number, untilMs: number): void {
    const last = this.earliestFirst.at(-1);
    if (last && last.endMs >= untilMs) last.amount += amount;
    else this.earliestFirst.push({ endMs: Math.ceil(untilMs / HOUR_MS) * HOUR_MS, amount });
    this.total += amount;
  }
}
