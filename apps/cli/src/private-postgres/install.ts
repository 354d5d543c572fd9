import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { findBinaries, OLDEST_MAJOR, pathFolders } from './binaries';

const HOMEBREW_MAJOR = 17;

/** What installing depends on, so that a test can describe another machine. */
export interface Machine {
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  find: (major?: number) => string | undefined;
  confirm: (question: string) => Promise<boolean>;
}

interface Installer {
  command: string;
  /** False where the command is only advice. */
  isAutomatic: boolean;
}

/** Finds PostgreSQL's binaries, after installing the system's package if there are none. */
export async function ensureBinaries(
  major: number | undefined,
  report: (line: string) => void,
  machine = thisMachine(),
): Promise<string> {
  const present = machine.find(major);
  if (present) return present;

  const missing =
    major === undefined
      ? `PostgreSQL ${OLDEST_MAJOR} or later is not installed`
      : `PostgreSQL ${major}, which made this data folder, is not installed`;
  const alternative = 'Or set DATABASE_URL to use a server of your own.';
  const download = `Get it from https://www.postgresql.org/download/\n${alternative}`;
  const installer = chooseInstaller(major, machine);
  if (!installer) throw new Error(`${missing}. ${download}`);

  const advice = `Install it with:\n\n  ${installer.command}\n\n${alternative}`;
  const status = await offerToInstall(missing, installer, report, machine);
  if (status === 'declined') throw new Error(`${missing}. ${advice}`);
  const installed = machine.find(major);
  if (installed) return installed;
  throw new Error(
    status === 'done'
      ? `${missing}, and this system's package is another version. ${download}`
      : `${missing}, and installing it failed. ${advice}`,
  );
}

/** Runs the installer if the user agrees. As root or in CI, nobody is asked. */
export async function offerToInstall(
  missing: string,
  { command, isAutomatic }: Installer,
  report: (line: string) => void,
  machine = thisMachine(),
): Promise<'done' | 'failed' | 'declined'> {
  const isUnattended = machine.isRoot || !['', '0', 'false'].includes(machine.env.CI ?? '');
  const mayInstall =
    isAutomatic && (isUnattended || (await machine.confirm(`${missing}. Run "${command}"?`)));
  if (!mayInstall) return 'declined';

  report(`${missing}. Running: ${command}`);
  const { status } = spawnSync('/bin/sh', ['-c', command], {
    env: { ...machine.env, DEBIAN_FRONTEND: 'noninteractive' },
    // Standard output belongs to the command that the user asked for.
    stdio: ['ignore', 2, 2],
  });
  return status === 0 ? 'done' : 'failed';
}

function chooseInstaller(major: number | undefined, machine: Machine): Installer | undefined {
  const has = (program: string): boolean =>
    pathFolders(machine.env.PATH).some((folder) => existsSync(join(folder, program)));
  const sudo = machine.isRoot ? '' : 'sudo ';

  if (has('apt-get')) {
    const name = major === undefined ? 'postgresql' : `postgresql-${major}`;
    return {
      command: `${sudo}apt-get update && ${sudo}apt-get install -y ${name}`,
      isAutomatic: machine.isRoot || has('sudo'),
    };
  }
  if (has('brew')) {
    // Homebrew refuses to run as root.
    const command = `brew install postgresql@${major ?? HOMEBREW_MAJOR}`;
    return { command, isAutomatic: !machine.isRoot };
  }
  if (has('dnf')) {
    return { command: `${sudo}dnf install -y postgresql${major ?? ''}-server`, isAutomatic: false };
  }
  if (has('apk')) {
    return { command: `${sudo}apk add postgresql${major ?? ''}`, isAutomatic: false };
  }
  return undefined;
}

function thisMachine(): Machine {
  return { env: process.env, isRoot: process.getuid?.() === 0, find: findBinaries, confirm };
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^(y|yes)?$/i.test((await terminal.question(`${question} [Y/n] `)).trim());
  } finally {
    terminal.close();
  }
}
