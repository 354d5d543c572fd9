import { useApp } from '@test/app';
import fc from 'fast-check';
import { VisitorClickStore } from '../../libs/serving/src/application/visitor-click.store';

const app = useApp();
const HOUR_MS = 3_600_000;

it('counts a visitor’s clicks once an hour, however they are divided into batches', () => {
  const store = app.nest.get(VisitorClickStore);
  const click = fc.record({ visitor: fc.nat(2), minute: fc.nat(240) });
  let run = 0;
  return fc.assert(
    fc.asyncProperty(fc.array(fc.array(click)), async (drawn) => {
      run++;
      const counted: { fingerprint: string; eventId: string; clickedAt: Date }[] = [];
      for (const [number, batch] of drawn.entries()) {
        const clicks = batch.map(({ visitor, minute }, place) => ({
          fingerprint: `${run}-${visitor}`,
          eventId: `${number}-${place}`,
          clickedAt: new Date(Date.UTC(2100, 0, 1, 0, minute)),
        }));
        const ids = await store.claim(clicks);
        for (const [place, each] of clicks.entries()) {
          const near = counted.filter(
            ({ fingerprint, clickedAt }) =>
              fingerprint === each.fingerprint && Math.abs(+clickedAt - +each.clickedAt) < HOUR_MS,
          );
          if (near.length === 0) counted.push(each);
          expect((near.length > 0 ? near : [each]).map(({ eventId }) => eventId)).toContain(
            ids[place],
          );
        }
      }
    }),
    { numRuns: 25 },
  );
});
