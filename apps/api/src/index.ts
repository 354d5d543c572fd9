export * from './config';
export * from './create-app';
export * from './lifecycle';
export { describeApi } from './openapi';
export { assertPeersAreSet, isLeftOut } from './peers';
export * from './tenants/tenant-router';
export * from './tenants/tenants';
export * from './version';
