export * from './message-handler';
export * from './queue';
export * from './settings';
