import { UnavailableError } from '@adtill/kernel';
import { CallBatcher } from './call-batcher';

/** Calls with all the inputs at once. A batch that has the input `bad` fails with `error`. */
async function callAll(inputs: string[], error?: Error) {
  const batches: string[][] = [];
  const transactor = { detached: (work: () => unknown) => work() } as any;
  const batcher = new CallBatcher(transactor, async (batch: string[]) => {
    batches.push(batch);
    if (batch.includes('bad')) throw error;
    return batch.map((input) => input.toUpperCase());
  });
  const results = await Promise.all(inputs.map((input) => batcher.call(input).catch((e) => e)));
  return { batches, results };
}

it('gives the calls that came during one write the next', async () => {
  expect(await callAll(['a', 'b', 'c'])).toEqual({
    batches: [['a'], ['b', 'c']],
    results: ['A', 'B', 'C'],
  });
});

it('fails only the calls whose own input breaks the write', async () => {
  const error = new Error('refused');
  const { results } = await callAll(['bad', 'a', 'bad', 'b', 'c'], error);
  expect(results).toEqual([error, 'A', error, 'B', 'C']);
});

it('fails all that wait, without another try, when the database is away', async () => {
  const error = new UnavailableError('database_unavailable', 'away');
  expect(await callAll(['bad', 'a'], error)).toEqual({
    batches: [['bad']],
    results: [error, error],
  });
});
