import { FollowingClock } from './following-clock';

const TRUE_MS = Date.parse('2026-11-10T12:00:00Z');
let clock: FollowingClock;
let elapsedMs: number;
let machineAheadMs: number;

beforeEach(() => {
  clock = new FollowingClock();
  [elapsedMs, machineAheadMs] = [0, 90_000];
  jest.spyOn(performance, 'now').mockImplementation(() => elapsedMs);
  jest.spyOn(Date, 'now').mockImplementation(() => TRUE_MS + elapsedMs + machineAheadMs);
});
afterEach(() => jest.restoreAllMocks());

const errorMs = () => clock.nowMs() - TRUE_MS - elapsedMs;
const read = ({ aheadMs = 0, thereMs = 0, backMs = 0 } = {}) =>
  clock.follow(async () => {
    const otherMs = TRUE_MS + (elapsedMs += thereMs) + aheadMs;
    elapsedMs += backMs;
    return otherMs;
  });

it.each([90_000, -90_000])('leaves a machine that is %d ms ahead at once', async (aheadMs) => {
  machineAheadMs = aheadMs;
  expect(errorMs()).toBe(aheadMs);
  await read({ thereMs: 2, backMs: 2 });
  expect(Math.abs(errorMs())).toBeLessThanOrEqual(3);
});

it('is moved neither by a slow answer nor by a step of the machine’s clock', async () => {
  machineAheadMs = 0;
  await read({ thereMs: 4_000 });
  await read({ backMs: 4_000 });
  machineAheadMs = -3_600_000;
  elapsedMs += 86_400_000;
  expect(errorMs()).toBe(0);
});

it('stands still for a small correction, and steps back only for a large one', async () => {
  machineAheadMs = 0;
  await read();
  await read({ aheadMs: -800 });
  elapsedMs += 500;
  await read({ aheadMs: -800 });
  expect(clock.nowMs()).toBe(TRUE_MS);
  elapsedMs += 500;
  expect(errorMs()).toBe(-799);
  await read({ aheadMs: -60_000 });
  expect(errorMs()).toBe(-59_999);
});
