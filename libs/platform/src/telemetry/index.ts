export * from './around';
export * from './instrument';
export { LATENCY_BUCKETS_SECONDS } from './metrics';
export * from './telemetry';
