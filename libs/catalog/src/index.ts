export * from './catalog.module';
export * from './catalog.port';
