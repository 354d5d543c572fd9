import { UpdateSumsJob } from '../../libs/billing/src/reporting/presentation/update-sums.job';
import type { TestApp } from './app';

export function updateSums(app: Pick<TestApp, 'nest'>) {
  return app.nest.get(UpdateSumsJob).run(new AbortController().signal);
}
