export * from './payments.events';
export * from './payments.module';
export * from './payments.port';
