export * from './identity.events';
export * from './identity.module';
export * from './identity.port';
