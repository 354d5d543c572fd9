export * from './settings';
export * from './spool';
export * from './spools';
