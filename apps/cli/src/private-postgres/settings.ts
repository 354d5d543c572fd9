import { totalmem } from 'node:os';

export type Settings = Record<string, string>;

export const PORT = 5432;

/** Given at every start, so that no edit of postgresql.conf opens the database or risks a commit. */
export const FIXED_SETTINGS: Settings = {
  listen_addresses: '',
  port: String(PORT),
  // The data folder itself: PostgreSQL insists that it is closed, and "." is never too long.
  unix_socket_directories: '.',
  unix_socket_permissions: '0700',
  fsync: 'on',
  synchronous_commit: 'on',
  full_page_writes: 'on',
};

const memoryMb = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;

/** Written once to postgresql.conf, where the operator may change them. */
export const TUNING: Settings = {
  // Random event ids touch the whole index, so charging slows once that outgrows these buffers.
  shared_buffers: `${Math.floor(Math.min(memoryMb / 4, 4_096))}MB`,
  work_mem: '16MB',
  maintenance_work_mem: '128MB',
  max_wal_size: '4GB',
  checkpoint_timeout: '15min',
  random_page_cost: '1.1',
  jit: 'off',
  log_checkpoints: 'off',
  // On macOS a plain fsync leaves the write in the drive's cache.
  ...(process.platform === 'darwin' && { wal_sync_method: 'fsync_writethrough' }),
};

/** Text sorts by bytes, which no system upgrade changes, while letter case still follows Unicode. */
export const INITDB_OPTIONS = [
  '--encoding=UTF8',
  '--locale=C',
  `--lc-ctype=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
  '--auth-local=trust',
  '--auth-host=reject',
  '--data-checksums',
  '--no-instructions',
];
