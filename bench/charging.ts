import { bestTextbookClients, floor, textbook } from './baselines';
import { batches, batchesWithItems, duplicates, nothing, singles } from './loads';
import type { Bench } from './main';
import { drive, interleave, type Load } from './measure';

export async function benchBatches({ stage, card, hot, spread, rounds, seconds }: Bench) {
  const driving = (load: Load) => () => drive(stage, load, seconds);
  const clients = await bestTextbookClients(stage);
  for (const warmUp of [hot, spread]) await driving(batches(warmUp))();
  const got = await interleave(
    {
      Floor: () => floor(stage, seconds),
      'Batches, hot': driving(batches(hot)),
      'Batches, spread': driving(batches(spread)),
      'Batches, 10,000 items': driving(batchesWithItems(spread)),
      'Duplicates, hot': driving(await duplicates(stage, hot)),
      'Duplicates, spread': driving(await duplicates(stage, spread)),
      'Textbook design': () => textbook(stage, clients, seconds / 2),
    },
    rounds,
  );
  card.add(got);
  const ratio = (name: keyof typeof got, base: keyof typeof got) => got[name].rate / got[base].rate;
  card.atLeast('Batches, hot ÷ floor', ratio('Batches, hot', 'Floor'), 0.8);
  card.atLeast(
    `Batches, hot ÷ textbook (${clients} clients)`,
    ratio('Batches, hot', 'Textbook design'),
    20,
  );
  card.atLeast('Batches, spread ÷ floor', ratio('Batches, spread', 'Floor'), 0.65);
  card.atLeast(
    'Batches, 10,000 items ÷ spread',
    ratio('Batches, 10,000 items', 'Batches, spread'),
    0.5,
  );
  card.atLeast('Duplicates ÷ new events, hot', ratio('Duplicates, hot', 'Batches, hot'), 1);
  card.atLeast(
    'Duplicates ÷ new events, spread',
    ratio('Duplicates, spread', 'Batches, spread'),
    1,
  );
}

export async function benchSingles({ stage, card, hot, spread, rounds, seconds }: Bench) {
  const cases = {
    'Route that does nothing': () => drive(stage, nothing(hot), seconds),
    'One event a request, hot': () => drive(stage, singles(hot), seconds),
    'One event a request, spread': () => drive(stage, singles(spread), seconds),
  };
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  card.add(got);
  const base = got['Route that does nothing'];
  for (const name of ['One event a request, hot', 'One event a request, spread'] as const) {
    card.atLeast(`${name} ÷ nothing`, got[name].rate / base.rate, 0.55);
    card.under(`${name} ÷ nothing, p99`, got[name].p99Ms / base.p99Ms, 4);
  }
}
