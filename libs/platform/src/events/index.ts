export { DeliverEventsJob } from './deliver-events.job';
export * from './event-feed';
export { EventFeeds } from './event-feeds';
export * from './events.module';
export { outboxTables } from './outbox.table';
export { outboxProvider } from './pg-outbox';
export * from './subscriber';
