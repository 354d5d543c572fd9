export { findBinaries } from './binaries';
export { cleanUpAfterExit } from './clean-up';
export { Cluster, type ClusterOptions, type StopMode } from './cluster';
export { defaultDataDir } from './default-data-dir';
export { type PrivatePostgres, usePrivatePostgres } from './private-postgres';
