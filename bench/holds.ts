import { simulateHolds } from '../libs/serving/src/auctions/testing/holds-simulation';
import type { Bench } from './main';

const RUNS = 100;

/** A simulation, which needs no server. */
export async function benchHolds({ card }: Bench) {
  for (const budgetInClicks of [10, 50]) {
    for (const clickRate of [0.02, 0.2]) {
      const name = `Holds, ${budgetInClicks} clicks at ${100 * clickRate}%`;
      for (const instances of [1, 2, 4]) {
        const { spent, absorbed, seconds } = await simulateHolds(
          { budgetInClicks, clickRate, instances },
          RUNS,
        );
        if (instances === 1) {
          card.atLeast(`${name}, % spent in ${Math.round(seconds)} s`, 100 * spent, 97);
          card.under(`${name}, % absorbed`, 100 * absorbed, 3);
        } else {
          card.note(`${name}, % absorbed on ${instances} instances`, 100 * absorbed);
        }
      }
    }
  }
}
