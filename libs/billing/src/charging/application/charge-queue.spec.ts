import { setImmediate as tick } from 'node:timers/promises';
import { UnavailableError } from '@adtill/kernel';
import { ChargeQueue } from './charge-queue';

const SENDER = { actor: 'link', refuse: [] } as const;
const FULL = 50_000;

it('refuses a request at once, but keeps its room until all its parcels are done', async () => {
  const batches: { resolve: (answers: unknown) => void; reject: (error: unknown) => void }[] = [];
  const queue = new ChargeQueue(
    { run: () => new Promise((resolve, reject) => batches.push({ resolve, reject })) } as any,
    { detached: (work: () => unknown) => work() } as any,
    { now: () => new Date(0) },
  );
  const another = () => queue.admit(1, SENDER, async () => 'admitted');
  // Each is too large to share a batch with the other.
  const groups = ['a', 'b'].map((advertiserId) => ({ advertiserId, events: Array(5_000) }));
  const request = queue.admit(FULL, SENDER, (charge) => charge(groups as any));

  batches[0]!.reject(new UnavailableError('contention', 'In the way'));
  await expect(request).rejects.toMatchObject({ code: 'contention' });
  await tick();
  await expect(another()).rejects.toMatchObject({ code: 'busy' });

  batches[1]!.resolve([[]]);
  await tick();
  await tick();
  await expect(queue.admit(FULL, SENDER, async () => 'admitted')).resolves.toBe('admitted');
});
