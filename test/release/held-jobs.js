// Loaded with `node --require`, it takes timing out of what a server does: its jobs run only when
// the parent process asks, and no request leaves its charge to them for being slow.
const { AsyncResource } = require('node:async_hooks');
const { once } = require('node:events');
const { join } = require('node:path');
const { isMainThread } = require('node:worker_threads');

const jobs = [];

const built = (path) => require.resolve(join(process.env.HELD_JOBS_OF, 'dist/libs', path));

function waitWithoutLimit() {
  const path = built('serving/src/application/wait-at-most');
  require(path);
  require.cache[path].exports = { waitAtMost: (_waitMs, work) => work };
}

function holdJobs() {
  require('reflect-metadata');
  const { Jobs } = require(built('platform/src/jobs/jobs'));
  const { repeat } = Jobs.prototype;
  Jobs.prototype.repeat = function (job, intervalMs) {
    const run = (stopping) => {
      const runWhole = async () => {
        await job.run(stopping);
        await Promise.all(job.workers?.running.values() ?? []);
      };
      // Bound, so that it keeps the actor that the server gives to jobs.
      jobs.push({ name: job.constructor.name, run: AsyncResource.bind(runWhole) });
      return once(stopping, 'abort');
    };
    const held = { run, workers: job.workers, finish: () => job.finish?.() };
    return repeat.call(this, held, intervalMs);
  };
}

async function runJobs(only) {
  const chosen = jobs.filter(({ name }) => !only || name === only);
  if (chosen.length === 0) throw new Error(`The server has no ${only ?? 'job'}`);
  for (const { run } of chosen) await run();
}

if (isMainThread) {
  waitWithoutLimit();
  holdJobs();
  process.on('message', ({ only }) =>
    runJobs(only).then(
      () => process.send({}),
      (error) => process.send({ failure: error.stack }),
    ),
  );
  process.channel.unref();
}
