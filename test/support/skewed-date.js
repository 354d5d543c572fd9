// Loaded with `node --require`, it puts this process's date SKEW_MS ahead of the machine's.
const realNow = Date.now;
const now = () => realNow() + Number(process.env.SKEW_MS);

globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) =>
    Reflect.construct(real, args.length > 0 ? args : [now()], target),
  get: (real, name) => (name === 'now' ? now : Reflect.get(real, name)),
});
