export { findBinaries } from './binaries';
export { cleanUpAfterExit } from './clean-up';
export { Cluster } from './cluster';
export { usePrivatePostgres } from './private-postgres';
