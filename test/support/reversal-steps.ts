import { UnavailableError } from '@adtill/kernel';
import {
  ReversalSettings,
  ReversalSteps,
} from '../../libs/billing/src/adjustments/application/reversal-steps';
import { FinishReversalsJob } from '../../libs/billing/src/adjustments/presentation/finish-reversals.job';
import type { FakeClock, TestApp } from './app';

/** Makes reversals mark `stepEvents` at a time, and lets a test act between their steps. */
export function useReversalSteps(app: TestApp, clock: FakeClock, stepEvents: number) {
  const setStepEvents = (count: number) =>
    void Object.assign(app.nest.get(ReversalSettings), { stepEvents: count });
  beforeEach(() => setStepEvents(stepEvents));
  let spy: jest.SpyInstance | undefined;
  const restore = () => spy?.mockRestore();
  afterEach(restore);

  /** `work` gets the number of steps that came before, those of its own reversals not counted. */
  function beforeEachStep(work: (taken: number) => unknown) {
    restore();
    const steps: any = app.nest.get(ReversalSteps);
    const take = steps.take.bind(steps);
    let [taken, isWorking] = [0, false];
    spy = jest.spyOn(steps, 'take').mockImplementation(async (...args) => {
      if (!isWorking) {
        isWorking = true;
        try {
          await work(taken++);
        } finally {
          isWorking = false;
        }
      }
      return take(...args);
    });
  }

  return {
    setStepEvents,
    beforeEachStep,
    /** A step takes whole buckets of events, so small steps need small buckets. */
    async endBuckets() {
      await app.sql('UPDATE billing.campaigns SET bucket_events = 32 WHERE bucket_events < 32');
      clock.advance(1);
    },
    /** The next reversal loses the database after so many steps. */
    failAfter: (count: number) =>
      beforeEachStep((taken) => {
        if (taken === count) throw new UnavailableError('database_unavailable', 'It is away');
      }),
    runJob: (afterMs = 11_000) => {
      clock.advance(afterMs);
      return app.nest.get(FinishReversalsJob).run(new AbortController().signal);
    },
  };
}
