export * from './config';
export * from './create-app';
export * from './lifecycle';
export { describeApi } from './openapi';
export { assertPeersAreSet } from './peers';
export * from './tenants/front-door';
export * from './tenants/tenants';
export * from './version';
