import { homedir } from 'node:os';
import { join } from 'node:path';

/**
 * Outside the checkout and the package, so that no clean or upgrade removes the books. XDG_DATA_HOME
 * is ignored on purpose: a shell has it and cron does not, and they must find the same database.
 */
export function defaultDataDir(): string {
  return join(homedir(), '.adtill');
}
