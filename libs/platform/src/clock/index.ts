export { SetClockJob } from './set-clock.job';
export { TimeSource, timeSourceShape } from './time-source';
