import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

export const OLDEST_MAJOR = 15;

/** Where packages put a server that is not on the PATH: a parent, its versions' prefix, and `bin`. */
const LAYOUTS = [
  ['/usr/lib/postgresql', '', 'bin'],
  ['/usr', 'pgsql-', 'bin'],
  ['/usr/libexec', 'postgresql', ''],
  ['/opt/homebrew/opt', 'postgresql', 'bin'],
  ['/usr/local/opt', 'postgresql', 'bin'],
  ['/home/linuxbrew/.linuxbrew/opt', 'postgresql', 'bin'],
  ['/Applications/Postgres.app/Contents/Versions', '', 'bin'],
] as const;

export function pathFolders(path = process.env.PATH ?? ''): string[] {
  return path.split(delimiter).filter((folder) => isAbsolute(folder));
}

/**
 * The folder that holds `postgres` and `initdb`: of the given major version, because a data folder
 * opens with no other, or else of the newest one that Adtill supports.
 */
export function findBinaries(major?: number, folders = usualFolders()): string | undefined {
  const binDirs = folders
    .filter((folder) => existsSync(join(folder, 'postgres')))
    .map((folder) => dirname(realpathSync(join(folder, 'postgres'))))
    .filter((binDir) => existsSync(join(binDir, 'initdb')));
  return [...new Set(binDirs)]
    .map((binDir) => ({ binDir, major: majorOf(binDir) }))
    .filter((found) => (major === undefined ? found.major >= OLDEST_MAJOR : found.major === major))
    .sort((a, b) => b.major - a.major)[0]?.binDir;
}

function usualFolders(): string[] {
  const packaged = LAYOUTS.filter(([parent]) => existsSync(parent)).flatMap(
    ([parent, prefix, bin]) =>
      readdirSync(parent)
        .filter((name) => name.startsWith(prefix))
        .map((name) => join(parent, name, bin)),
  );
  // Packages come first: unlike a folder in root's home, every account may run them.
  return [...packaged, ...pathFolders()];
}

function majorOf(binDir: string): number {
  const { stdout } = spawnSync(join(binDir, 'postgres'), ['--version'], { encoding: 'utf8' });
  return Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
}
