import { randomUUID } from 'node:crypto';
import type { Id } from '@adtill/kernel';
import { useApp } from '@test/app';
import { fill, ONE_CONNECTION, pagesRead } from '@test/pages';
import { ArchivedIdStore } from '../../libs/billing/src/charging/application/archived-id.store';

const app = useApp({ database: ONE_CONNECTION });

const idsFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, place) => `event-${first + place}`);
const keysOf = (advertiserId: Id, ids: string[]) => ids.map((id) => ({ advertiserId, id }));

it('finds exactly the ids that were added, in parts of any size', async () => {
  const store = app.nest.get(ArchivedIdStore);
  const [own, other] = [randomUUID(), randomUUID()] as [Id, Id];
  await store.add(other, ['event-0', 'of the other']);
  let count = 0;
  for (const size of [1, 31, 1, 32, 33, 700, 5, 1, 226, 1_500]) {
    await store.add(own, idsFrom(count, size));
    count += size;
    const found = await store.findAll(keysOf(own, [...idsFrom(0, count + 50), 'of the other']));
    expect(found.map(({ id }) => id).sort()).toEqual(idsFrom(0, count).sort());
  }
});

it('reads no more pages for a look-up in ten times the ids, even with no statistics', async () => {
  const store = app.nest.get(ArchivedIdStore);
  const advertiserId = randomUUID() as Id;
  await fill(app, 'SELECT');
  const lookUp = () =>
    pagesRead(app, () => store.findAll(keysOf(advertiserId, idsFrom(-100, 200))));
  await store.add(advertiserId, idsFrom(0, 15_000));
  const small = await lookUp();
  await store.add(advertiserId, idsFrom(15_000, 135_000));
  expect(await lookUp()).toBeLessThan(Math.min(small * 1.5, 200 * 5));
});
