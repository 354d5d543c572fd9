export * from './billing.module';
export * from './billing.port';
