// Loaded with `node --require`, it stops the clock of any build at FROZEN_DATE. Timers still run.
const now = Date.parse(process.env.FROZEN_DATE);
// PostgreSQL's clock cannot be stopped, so a build must not follow it.
process.env.ADTILL_CLOCK = 'machine';

globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) =>
    Reflect.construct(real, args.length > 0 ? args : [now], target),
  get: (real, name) => (name === 'now' ? () => now : Reflect.get(real, name)),
});
