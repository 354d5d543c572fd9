export * from './billing.events';
export * from './billing.module';
export * from './billing.port';
export * from './payments.port';
