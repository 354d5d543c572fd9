import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A data folder that no other test shares. It goes with the run's database. */
export const newDataDir = () => join(process.env.TEST_DATA_DIR!, randomUUID());

/** One for each business that has ever spooled an event here. */
export function spoolFolders(dataDir: string) {
  const spool = join(dataDir, 'spool');
  return existsSync(spool) ? readdirSync(spool).map((name) => join(spool, name)) : [];
}

export function spoolFiles(dataDir: string) {
  return spoolFolders(dataDir).flatMap((folder) =>
    readdirSync(folder).map((name) => join(folder, name)),
  );
}
