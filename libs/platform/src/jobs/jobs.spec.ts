import { DiscoveryModule } from '@nestjs/core';
import { Test } from '@nestjs/testing';
import { Logger } from '../logger';
import { Every, Jobs } from './jobs';

it('goes on after a failed run, and stops only once the run under way has finished', async () => {
  const steps: string[] = [];
  let stopDuringRun!: () => void;

  @Every({ intervalMs: 1 })
  class Sweep {
    async run() {
      if (steps.length === 0) throw new Error('first run');
      stopDuringRun();
      await new Promise((resolve) => setTimeout(resolve, 20));
      steps.push('finished');
    }
  }
  const logger = { error: (_: unknown, message: string) => steps.push(message) };
  const module = await Test.createTestingModule({
    imports: [DiscoveryModule],
    providers: [Jobs, Sweep, { provide: Logger, useValue: logger }],
  }).compile();

  const jobs = module.get(Jobs);
  await new Promise<void>((resolve) => {
    stopDuringRun = () => resolve(jobs.stop());
    jobs.start();
  });
  expect(steps).toEqual(['job failed', 'finished']);
});
