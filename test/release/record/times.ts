export const JANUARY = '2026-01-15T10:00:00.000Z';
export const FEBRUARY = '2026-02-03T10:00:00.000Z';
export const MARCH = '2026-03-10T12:00:00.000Z';
/** So soon after `MARCH` that its links, sessions and keys are all still good. */
export const UPGRADE = '2026-03-10T12:02:00.000Z';

export const PERIOD = 'from=2026-01-01&to=2026-03-31';
