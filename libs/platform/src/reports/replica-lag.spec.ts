import { maxLagMsOf } from './replica-lag';

const primary = { origin: '7/adtill', isStandby: false, walBytes: '900', at: new Date(60_000) };
const standby = { ...primary, isStandby: true, walBytes: '800', at: new Date(58_000) };

it.each([
  ['has everything, however old its last commit', { walBytes: '900', at: new Date(0) }, 0],
  ['misses something', {}, 2_001],
  ['misses something from before the clock was set back', { at: new Date(70_000) }, 1],
  ['misses something and has replayed no commit since it started', { at: null }, Infinity],
])('bounds the lag of a standby that %s', (_, position, lagMs) => {
  expect(maxLagMsOf({ ...standby, ...position }, primary)).toBe(lagMs);
});

it.each([{ isStandby: false }, { origin: '8/adtill' }, { walBytes: '901' }])(
  'refuses a server with %j',
  (position) => {
    expect(() => maxLagMsOf({ ...standby, ...position }, primary)).toThrow('not a standby');
  },
);
