export * from './serving.module';
export * from './serving.port';
