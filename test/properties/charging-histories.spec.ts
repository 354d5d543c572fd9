import { FakeClock, useApp } from '@test/app';
import { ChargingModel, nanos, type ModelEvent, type ModelTerms } from '@test/charging-model';
import fc from 'fast-check';

// The month ends, and New York's clocks go back, within a history.
const START = '2026-10-30T20:00:00Z';
const HOUR_MS = 3_600_000;
const PRICING = ['cpc', 'cpm', 'cpa'];
const KINDS = ['click', 'impression', 'conversion'];

const clock = new FakeClock(START);
const app = useApp({ clock });

const oneOf = fc.constantFrom;
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const campaign = fc.nat(2);
const price = oneOf('1', '0', '0.333333', '4.005', '12');
const terms = fc
  .record({
    rate: price,
    budget_total: oneOf('500', '20', '60', null),
    budget_daily: oneOf('20', '5', null),
    starts_on: oneOf('2026-10-01', '2026-10-29', '2026-10-31'),
    ends_on: oneOf(null, null, '2026-11-01'),
  })
  .filter((given) => given.budget_total !== null || given.budget_daily !== null);
const event = fc.record({
  id: fc.nat(150),
  campaign,
  otherKind: oneOf(0, 0, 0, 1),
  quantity: oneOf(1, 3, 7, 999),
  price: maybe(price),
  hoursLate: maybe(fc.nat(72)),
  hoursSinceServed: maybe(fc.nat(48)),
  sentTwice: oneOf(false, false, true),
});
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ events: fc.array(event, { minLength: 1, maxLength: 12 }) }) },
  { weight: 2, arbitrary: fc.record({ waitHours: fc.nat(20) }) },
  { weight: 2, arbitrary: fc.record({ campaign, terms }) },
  fc.record({ toggle: campaign }),
  fc.record({ payment: fc.integer({ min: 1, max: 60 }) }),
  fc.record({ credit: oneOf(0, 10, 100), taxPerMille: oneOf(0, 77, 200) }),
);
const history = fc.record({
  time_zone: oneOf('UTC', 'America/New_York', 'Asia/Kathmandu', 'Pacific/Kiritimati'),
  currency: oneOf('EUR', 'JPY', 'KWD'),
  funds: oneOf('15', '200'),
  firstTerms: fc.tuple(terms, terms, terms),
  steps: fc.array(step, { minLength: 15, maxLength: 25 }),
});

type ValueOf<T> = T extends fc.Arbitrary<infer Value> ? Value : never;

function place(drawn: ValueOf<typeof event>, nowMs: number): ModelEvent[] {
  const { campaign, quantity, price, hoursLate, hoursSinceServed } = drawn;
  const occurredMs = nowMs - (hoursLate ?? 0) * HOUR_MS;
  const placed = {
    id: `e${drawn.id}`,
    kind: KINDS[(campaign + drawn.otherKind) % 3]!,
    campaign,
    quantity,
    price,
    occurredMs: hoursLate === undefined ? undefined : occurredMs,
    servedMs: hoursSinceServed === undefined ? undefined : occurredMs - hoursSinceServed * HOUR_MS,
  };
  return drawn.sentTwice ? [placed, placed] : [placed];
}

async function replay(
  { firstTerms, steps, ...advertiser }: ValueOf<typeof history>,
  seen: Set<unknown>,
) {
  const { api } = app;
  clock.set(START);
  const { id: owner } = await api.createAdvertiser(advertiser);
  const model = new ChargingModel(advertiser.time_zone);
  model.paid = nanos(advertiser.funds);
  const ids: string[] = [];
  for (const [index, pricing] of PRICING.entries()) {
    ids.push(
      (await api.createCampaign(owner, { pricing_model: pricing, ...firstTerms[index] })).id,
    );
    model.campaigns.push({
      pricing,
      history: [{ ...firstTerms[index]!, paused: false, fromMs: Date.parse(START) }],
    });
  }
  const present = (index: number) => model.campaigns[index]!.history.at(-1)!;
  const revise = (index: number, changes: Partial<ModelTerms>) =>
    model.campaigns[index]!.history.push({
      ...present(index),
      ...changes,
      fromMs: clock.now().getTime(),
    });
  let lastBatch: ModelEvent[] = [];

  for (const step of steps) {
    const nowMs = clock.now().getTime();
    if ('events' in step) {
      const batch = [
        ...step.events.flatMap((drawn) => place(drawn, nowMs)),
        ...lastBatch.slice(0, 2),
      ];
      lastBatch = batch;
      const results = await api.send(
        ...batch.map(({ campaign, occurredMs, servedMs, ...fields }) => ({
          ...fields,
          campaign_id: ids[campaign],
          occurred_at: occurredMs && new Date(occurredMs),
          served_at: servedMs && new Date(servedMs),
        })),
      );
      batch.forEach((sent, index) => {
        const { status, billed, absorbed, reason } = results[index];
        // As text, since a Jest worker cannot report a bigint.
        const actual = [status, billed && nanos(billed), absorbed && nanos(absorbed), reason];
        expect(actual.join()).toBe(Object.values(model.charge(sent, nowMs)).join());
        seen.add(status).add(reason);
      });
    } else if ('waitHours' in step) {
      clock.advance(step.waitHours * HOUR_MS);
    } else if ('terms' in step) {
      const { budget_total } = step.terms;
      const before = present(step.campaign);
      const allowed =
        [null, before.budget_total].includes(budget_total) ||
        nanos(budget_total!) >= model.spent(step.campaign);
      expect((await api.patch(`/campaigns/${ids[step.campaign]}`, step.terms)).status).toBe(
        allowed ? 200 : 409,
      );
      const differs = JSON.stringify({ ...before, ...step.terms }) !== JSON.stringify(before);
      if (allowed && differs) revise(step.campaign, step.terms);
    } else if ('toggle' in step) {
      const { paused } = present(step.toggle);
      await api.ok('POST', `/campaigns/${ids[step.toggle]}/${paused ? 'resume' : 'pause'}`);
      revise(step.toggle, { paused: !paused });
    } else if ('payment' in step) {
      await api.pay(owner, step.payment);
      model.paid += nanos(String(step.payment));
    } else {
      const [path, tax] = [`/advertisers/${owner}/account`, BigInt(step.taxPerMille)];
      await api.ok('PATCH', path, { credit_limit: step.credit });
      model.credit = nanos(String(step.credit));
      const isFirstTreatment = model.taxPerMille === 0n;
      const allowed = isFirstTreatment || tax <= model.taxPerMille || model.room(tax) >= 0n;
      expect((await api.patch(path, { tax_rate: step.taxPerMille / 10 })).status).toBe(
        allowed ? 200 : 409,
      );
      if (allowed) model.taxPerMille = tax;
    }
  }

  const { balance, available } = await api.account(owner);
  expect([balance, available].map(nanos).join()).toBe(
    [model.paid - model.spent(), model.room() < 0n ? 0n : model.room()].join(),
  );
}

it('charges random histories as a plain model of the rules does', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(history, (drawn) => replay(drawn, seen)),
    { seed: 20261030, numRuns: 12, endOnFailure: true },
  );
  expect(await app.verify()).toEqual([]);
  const outcomes =
    'duplicate id_conflict paused not_started ended above_rate budget_total_exceeded budget_daily_exceeded out_of_funds';
  expect([...seen]).toEqual(expect.arrayContaining(outcomes.split(' ')));
});
