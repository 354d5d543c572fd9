// Installs and builds a checkout, each only if it is out of date. It has to run before anything is
// installed, so it uses Node alone. With --dev, the development tools are wanted even for no build.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { join } = require('node:path');

const SOURCE_FOLDERS = ['apps', 'libs', 'migrations', 'scripts'];
const BUILD_SETTINGS = [
  'nest-cli.json',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
];
const NOT_BUILT = /\.spec\.ts$|\/(testing|node_modules|dist)\//;
const HASH_FILE = 'dist/.source-hash';

const read = (path) => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined);
const readJson = (path) => JSON.parse(read(path) ?? '{}');

/** By content, because a checkout or a copy changes every file's time. */
function hashSources() {
  const sources = SOURCE_FOLDERS.filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((f) => join(folder, f)))
    .filter((path) => !NOT_BUILT.test(path) && fs.lstatSync(path).isFile());
  const hash = createHash('sha256');
  for (const path of [...BUILD_SETTINGS, ...sources.sort()])
    hash.update(`${path}\0${read(path)}\0`);
  return hash.digest('hex');
}

function isInstalled({ withDev }) {
  // npm writes this file last, so an interrupted installation lacks it.
  const installed = readJson('node_modules/.package-lock.json').packages;
  if (!installed) return false;
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([path, { optional }]) => path && !optional)
    .filter(([, { dev, devOptional }]) => withDev || !(dev || devOptional))
    .every(([path, { version }]) => installed[path]?.version === version);
}

function npm(title, args) {
  console.error(title);
  // Under `npm install --global .` or `npm pack --dry-run`, these calls would inherit the option.
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix=.'];
  // Standard output is kept for the command that follows.
  const { status } = spawnSync('npm', [...local, ...args], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm links its temporary clone over the folder that it is still filling, and no script can mend that.
if (process.env.npm_config_global === 'true' && __dirname.includes('/_cacache/tmp/git-clone')) {
  console.error('npm cannot build a global package straight from git. Use this instead:');
  console.error('  npm install --global "./$(npm pack --silent <git URL>)"');
  process.exit(1);
}

process.chdir(join(__dirname, '..'));
const sourceHash = hashSources();
const isBuilt = read(HASH_FILE) === sourceHash;

if (!isInstalled({ withDev: !isBuilt || process.argv.includes('--dev') })) {
  // --ignore-scripts keeps npm from calling this script again.
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  npm('Installing…', ['install', '--no-save', '--include=dev', '--ignore-scripts', ...quiet]);
}
if (!isBuilt) {
  npm('Building…', ['run', '--silent', 'build']);
  fs.chmodSync(readJson('package.json').bin.adtill, 0o755);
  fs.writeFileSync(HASH_FILE, sourceHash);
}
