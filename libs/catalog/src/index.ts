export * from './catalog.events';
export * from './catalog.module';
export * from './catalog.port';
