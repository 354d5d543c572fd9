export * from './archive.port';
export * from './billing.events';
export * from './billing.module';
export * from './billing.port';
export * from './mailing.port';
export * from './opening.port';
export * from './payments.port';
export * from './search.port';
