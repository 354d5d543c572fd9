export { findBinaries } from './binaries';
export { cleanUpAfterExit } from './clean-up';
export { Cluster, type ClusterOptions, type StopMode } from './cluster';
export { type PrivatePostgres, usePrivatePostgres } from './private-postgres';
