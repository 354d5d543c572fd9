import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBinaries } from './binaries';
import { ensureBinaries, type Machine } from './install';

let root: string;
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'adtill-install-'));
});
afterEach(() => fs.rmSync(root, { recursive: true }));

function program(folder: string, name: string, script: string) {
  fs.mkdirSync(join(root, folder), { recursive: true });
  fs.writeFileSync(join(root, folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

function server(folder: string, version: string) {
  program(folder, 'postgres', `echo "postgres (PostgreSQL) ${version}"`);
  program(folder, 'initdb', '');
  return fs.realpathSync(join(root, folder));
}

/** A machine without PostgreSQL, whose PATH holds nothing but stand-ins for the named programs. */
function machineWith(programs: string[], overrides: Partial<Machine> & { CI?: string } = {}) {
  server('package', '16.4');
  const install = `case "$*" in *install*) /bin/mv "${root}/package" "${root}/installed";; esac`;
  for (const name of programs) {
    program(
      'bin',
      name,
      name === 'sudo' ? '"$@"' : `echo "${name} $*" >> "${root}/calls"\n${install}`,
    );
  }
  return {
    env: { PATH: join(root, 'bin'), CI: overrides.CI },
    isRoot: false,
    find: (major?: number) => findBinaries(major, [join(root, 'installed')]),
    confirm: jest.fn(async () => false),
    ...overrides,
  };
}

const ensure = (machine: Machine, major?: number) =>
  ensureBinaries(major, () => undefined, machine);
const calls = () =>
  fs.existsSync(join(root, 'calls')) ? fs.readFileSync(join(root, 'calls'), 'utf8') : '';

it("finds the newest supported version, or exactly the data folder's", () => {
  const folders = [server('a', '14.9'), server('b', '15.2'), server('c', '17beta1')];
  expect(findBinaries(undefined, folders)).toBe(folders[2]);
  expect(findBinaries(15, folders)).toBe(folders[1]);
  expect(findBinaries(16, folders)).toBeUndefined();
  expect(findBinaries(undefined, [folders[0]])).toBeUndefined();
});

it.each([{ isRoot: true }, { CI: 'true' }])('installs unasked with %j', async (overrides) => {
  const machine = machineWith(['apt-get', 'sudo'], overrides);
  expect(await ensure(machine)).toMatch(/installed$/);
  expect(calls()).toBe('apt-get update\napt-get install -y postgresql\n');
  expect(machine.confirm).not.toHaveBeenCalled();
});

it("installs the data folder's version with Homebrew once the user agrees", async () => {
  const machine = machineWith(['brew'], { confirm: async () => true });
  expect(await ensure(machine, 16)).toMatch(/installed$/);
  expect(calls()).toBe('brew install postgresql@16\n');
});

it.each([
  [
    ['apt-get', 'sudo'],
    { CI: 'false' },
    'sudo apt-get update && sudo apt-get install -y postgresql',
  ],
  [['brew'], { isRoot: true }, 'brew install postgresql@17'],
  [['dnf'], { isRoot: true }, 'dnf install -y postgresql-server'],
  [[], { isRoot: true }, 'https://www.postgresql.org/download/'],
])('with %j and %j runs nothing, and names the command', async (programs, overrides, advice) => {
  await expect(ensure(machineWith(programs, overrides))).rejects.toThrow(advice);
  expect(calls()).toBe('');
});

it('says so when installing fails', async () => {
  const machine = machineWith([], { isRoot: true });
  program('bin', 'apt-get', 'exit 100');
  await expect(ensure(machine)).rejects.toThrow(/installing it failed[^]*apt-get install/);
});

it('says so when the package is too old', async () => {
  const machine = machineWith(['apt-get'], { isRoot: true });
  server('package', '14.9');
  await expect(ensure(machine)).rejects.toThrow("this system's package is another version");
});
