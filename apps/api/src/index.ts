export * from './config';
export * from './create-app';
export * from './lifecycle';
export { describeApi } from './openapi';
export * from './version';
