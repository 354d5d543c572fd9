import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packages } from '../../package-lock.json';
import { copiedDependencies } from '../../package.json';

const ROOT = join(__dirname, '../..');

/** What npm installs beside the package. Other platforms' binaries are not there. */
const installed = Object.entries<any>(packages)
  .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
  .map(([path]) => join(ROOT, path))
  .filter((path) => existsSync(path));

it('takes under 200 MB once installed', () => {
  const sizes = execFileSync('du', ['-sck', 'dist', 'docs', ...installed], { cwd: ROOT });
  const kibibytes = Number(/(\d+)\s+total\s*$/.exec(sizes.toString())![1]);
  expect(kibibytes * 1024).toBeLessThan(200e6);
});

it.each(copiedDependencies)('loads its copy of %s without a development package', (name) => {
  const dist = join(ROOT, 'dist');
  const script = `require('${name}'); JSON.stringify(Object.keys(require.cache))`;
  const loaded: string[] = JSON.parse(
    execFileSync(process.execPath, ['--print', script], { cwd: dist, encoding: 'utf8' }),
  );
  const isShipped = (file: string) =>
    [dist, ...installed].some((folder) => file.startsWith(`${folder}/`));
  expect(loaded[0]).toContain(join(dist, 'node_modules', name));
  expect(loaded.filter((file) => !isShipped(file))).toEqual([]);
});
