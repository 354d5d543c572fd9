/** The charging rules for one advertiser, as plainly as possible. It shares no code with billing. */

export const nanos = (decimal: string) => {
  const [whole = '', fraction = ''] = decimal.split('.');
  return BigInt(whole + fraction.padEnd(9, '0'));
};

export interface ModelTerms {
  rate: string;
  budget_total: string | null;
  budget_daily: string | null;
  starts_on: string;
  ends_on: string | null;
  paused: boolean;
}

export interface ModelEvent {
  id: string;
  campaign: number;
  kind: string;
  quantity: number;
  price?: string;
  occurredMs?: number;
  servedMs?: number;
}

interface Outcome {
  billed: bigint;
  absorbed: bigint;
  reason: string | null;
}

const PAID_KIND: Record<string, string> = { cpm: 'impression', cpc: 'click', cpa: 'conversion' };

export class ChargingModel {
  paid = 0n;
  credit = 0n;
  taxPerMille = 0n;
  readonly campaigns: { pricing: string; history: (ModelTerms & { fromMs: number })[] }[] = [];
  private readonly charges: (Outcome & { event: ModelEvent; day: string })[] = [];
  private readonly calendar: Intl.DateTimeFormat;

  constructor(timeZone: string) {
    this.calendar = new Intl.DateTimeFormat('sv-SE', { timeZone });
  }

  spent(campaign?: number, day?: string) {
    return this.charges
      .filter((charge) => charge.event.campaign === (campaign ?? charge.event.campaign))
      .filter((charge) => charge.day === (day ?? charge.day))
      .reduce((sum, { billed }) => sum + billed, 0n);
  }

  /** What all the money buys after tax, less what is spent. Below zero, the account is past its limit. */
  room(taxPerMille = this.taxPerMille) {
    return ((this.paid + this.credit) * 1000n) / (1000n + taxPerMille) - this.spent();
  }

  charge(event: ModelEvent, nowMs: number) {
    const first = this.charges.find((charge) => charge.event.id === event.id);
    if (first && !isRepeat(first.event, event))
      return { status: 'rejected', billed: null, absorbed: null, reason: 'id_conflict' };
    const { billed, absorbed, reason } = first ?? this.record(event, event.occurredMs ?? nowMs);
    return { status: first ? 'duplicate' : 'recorded', billed, absorbed, reason };
  }

  private record(event: ModelEvent, occurredMs: number): Outcome {
    const { pricing, history } = this.campaigns[event.campaign]!;
    const termsAt = (ms: number) => history.findLast(({ fromMs }) => fromMs <= ms) ?? history[0]!;
    const servedMs = event.servedMs ?? occurredMs;
    const [served, present] = [termsAt(servedMs), history.at(-1)!];
    const [day, servedDay] = [this.calendar.format(occurredMs), this.calendar.format(servedMs)];
    const units = event.kind === PAID_KIND[pricing] ? BigInt(event.quantity) : 0n;
    const costAt = (price: string) => (nanos(price) * units) / (pricing === 'cpm' ? 1000n : 1n);
    const cost = costAt(event.price ?? served.rate);
    const left = (budget: string | null, spent: bigint) => (budget ? nanos(budget) - spent : cost);
    const started =
      servedDay >= served.starts_on || (served === history[0] && servedDay >= present.starts_on);
    const inForce = (one: typeof served, other: typeof served) => {
      const ends = [history.indexOf(one), history.indexOf(other)];
      return history.slice(Math.min(...ends), Math.max(...ends) + 1);
    };
    const most = (amounts: bigint[]) => amounts.reduce((a, b) => (a > b ? a : b));
    const sinceServed = servedMs < history[0]!.fromMs ? [present] : inForce(served, present);
    const limits = {
      paused: served.paused ? 0n : cost,
      not_started: started ? cost : 0n,
      ended: served.ends_on && servedDay > served.ends_on ? 0n : cost,
      above_rate: costAt(served.rate),
      budget_total_exceeded: most(
        sinceServed.map(({ budget_total }) => left(budget_total, this.spent(event.campaign))),
      ),
      budget_daily_exceeded: most(
        inForce(served, termsAt(occurredMs)).map(({ budget_daily }) =>
          left(budget_daily, this.spent(event.campaign, day)),
        ),
      ),
      out_of_funds: this.room(),
    };
    let outcome: Outcome = { billed: cost, absorbed: 0n, reason: null };
    for (const [reason, limit] of Object.entries(limits)) {
      const billed = limit < 0n ? 0n : limit;
      if (billed < outcome.billed) outcome = { billed, absorbed: cost - billed, reason };
    }
    this.charges.push({ ...outcome, event, day });
    return outcome;
  }
}

function isRepeat(first: ModelEvent, again: ModelEvent) {
  return (
    (['campaign', 'kind', 'quantity', 'price'] as const).every(
      (key) => first[key] === again[key],
    ) &&
    (['occurredMs', 'servedMs'] as const).every(
      (key) => !first[key] || !again[key] || first[key] === again[key],
    )
  );
}
