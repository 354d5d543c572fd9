export * from './activity.events';
export * from './activity.module';
