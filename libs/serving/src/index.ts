export * from './serving.events';
export * from './serving.module';
