import { stepsOf } from './steps';

const at = (day: string) => ({ day, bucketStart: new Date(0) });

/** Each read is its ids as letters, and ends on the day of its number. */
async function stepsFor(...reads: string[]) {
  async function* found() {
    for (const [index, ids] of reads.entries())
      yield { eventIds: [...ids], end: index < reads.length - 1 ? at(String(index + 1)) : null };
  }
  const steps: unknown[] = [];
  for await (const { eventIds, isLast, position } of stepsOf(found(), at('0'), 3))
    steps.push([eventIds.join(''), position?.day, ...(isLast ? ['last'] : [])]);
  return steps;
}

it('makes one step of a few events, however many reads find them', async () => {
  expect(await stepsFor('a', '', 'b', '')).toEqual([['ab', '0', 'last']]);
  expect(await stepsFor('')).toEqual([['', '0', 'last']]);
});

it('moves the position past a read only with the last of its events', async () => {
  expect(await stepsFor('ab', 'cdefg', 'hijk', 'lmno')).toEqual([
    ['abc', '0'],
    ['def', '0'],
    ['g', '2'],
    ['hij', '2'],
    ['k', '3'],
    ['lmn', '3'],
    ['o', '3', 'last'],
  ]);
});
