import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const project = join(__dirname, '../..');
const config = join(project, '.dependency-cruiser.cjs');

/** A file, what it imports (as a type only), and the rule that this breaks, if any. */
const imports: [string, string, string?][] = [
  ['libs/catalog/src/domain/loop-a.ts', './loop-b', 'no-cycles'],
  ['libs/catalog/src/domain/loop-b.ts', './loop-a'],
  ['apps/api/src/lost.ts', './nowhere', 'resolvable'],
  ['libs/catalog/src/store/fake.ts', '../testing/fixture', 'no-tests-in-source'],
  ['apps/api/src/tool.ts', 'fast-check', 'only-declared-packages'],
  ['apps/api/src/deep.ts', '../../../libs/billing/src/ledger/domain/rule', 'through-index-only'],
  [
    'libs/catalog/src/store/deep.ts',
    '../../../billing/src/ledger/domain/rule',
    'through-index-only',
  ],
  ['libs/catalog/src/store/app.ts', '@adtill/api', 'libs-know-no-app'],
  ['libs/kernel/src/io.ts', 'node:fs', 'kernel-is-pure'],
  ['libs/kernel/src/sql.ts', 'pg', 'kernel-is-pure'],
  ['libs/platform/src/nosy.ts', '@adtill/identity', 'platform-knows-no-context'],
  ['libs/billing/src/ledger/application/ask.ts', '@adtill/catalog', 'billing-calls-nobody'],
  ['libs/billing/src/campaigns/domain/up.ts', '../../ledger/domain/rule', 'topics-in-order'],
  ['libs/billing/src/unlisted/domain/new.ts', '@adtill/kernel', 'topics-are-listed'],
  ['libs/billing/src/ledger/domain/sql.ts', 'pg', 'domain-imports-the-kernel-alone'],
  ['libs/catalog/src/application/tell.ts', '@adtill/activity', 'nobody-calls-activity'],
  ['libs/catalog/src/application/pay.ts', '@adtill/payments', 'nobody-needs-payments'],
  ['libs/catalog/src/domain/zone.ts', 'luxon', 'domain-imports-the-kernel-alone'],
  ['libs/catalog/src/domain/other.ts', '@adtill/billing', 'domain-imports-the-kernel-alone'],
  ['libs/catalog/src/catalog.events.ts', './store/table', 'events-import-the-kernel-alone'],
  ['libs/catalog/src/application/orm.ts', 'typeorm', 'application-has-no-adapters'],
  ['libs/catalog/src/application/row.ts', '../store/table', 'application-has-no-adapters'],
  ['libs/catalog/src/application/file.ts', '@adtill/importing', 'application-has-no-adapters'],
  ['libs/catalog/src/presentation/row.ts', '../store/table', 'presentation-skips-the-store'],
  ['libs/catalog/src/store/view.ts', '../presentation/route', 'store-skips-presentation'],
  ['libs/identity/src/index.ts', './domain/key', 'index-exports-module-and-port'],
  ['libs/catalog/src/store/history.ts', '@migrations/billing', 'own-migrations-only'],
  ['migrations/catalog/first.ts', '@adtill/billing', 'migrations-know-no-context'],
  ['apps/console/src/inside.ts', '@adtill/kernel', 'console-knows-the-api-alone'],
  ['apps/console/src/borrowed.ts', 'clsx', 'console-declares-its-packages'],

  ['apps/console/src/page.ts', '@mantine/core'],
  ['libs/kernel/src/zone.ts', 'luxon'],
  ['libs/billing/src/ledger/domain/rule.ts', '@adtill/kernel'],
  ['libs/billing/src/funds/domain/down.ts', '../../ledger/domain/rule'],
  ['libs/billing/src/billing.module.ts', '@migrations/billing'],
  ['libs/catalog/src/application/bus.ts', '@nestjs/cqrs'],
  ['libs/catalog/src/application/own.ts', '../catalog.port'],
  ['libs/catalog/src/application/terms.ts', '@adtill/billing'],
  ['libs/catalog/src/presentation/route.ts', '../application/terms'],
  ['libs/catalog/src/store/table.ts', '@adtill/platform'],
  ['libs/catalog/src/testing/fixture.ts', '../store/table'],
  ['libs/catalog/src/domain/rule.spec.ts', '../testing/fixture'],
];

const emptyFiles = [
  ...['kernel', 'platform', 'importing', 'catalog', 'billing', 'activity', 'payments'].map(
    (name) => `libs/${name}/src/index.ts`,
  ),
  'apps/api/src/index.ts',
  'libs/catalog/src/catalog.port.ts',
  'libs/identity/src/domain/key.ts',
  'migrations/billing/index.ts',
];

let root: string;
beforeAll(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'adtill-boundaries-'));
  const write = (path: string, text: string) => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), text);
  };
  for (const path of emptyFiles) write(path, 'export {};');
  for (const [path, target, rule] of imports) {
    // Types vanish in the build, so only a value can miss a development package at run time.
    const kind = rule === 'only-declared-packages' ? '' : 'type';
    write(path, `import ${kind} { X } from '${target}'; export ${kind} { X };`);
  }
  for (const name of ['package.json', 'tsconfig.json', 'node_modules']) {
    fs.symlinkSync(join(project, name), join(root, name));
  }
});
afterAll(() => fs.rmSync(root, { recursive: true }));

it('reports each forbidden import, and no allowed one', () => {
  const { stdout } = spawnSync(
    join(project, 'node_modules/.bin/depcruise'),
    ['--config', config, '--output-type', 'json', 'apps', 'libs', 'migrations'],
    { cwd: root, encoding: 'utf8' },
  );
  const found = JSON.parse(stdout).summary.violations.map((v: any) => `${v.from}: ${v.rule.name}`);
  const expected = imports.filter(([, , rule]) => rule).map(([path, , rule]) => `${path}: ${rule}`);
  expect(found.sort()).toEqual(expected.sort());
});

it('has an example for every rule', () => {
  const rules = require(config).forbidden.map(({ name }: any) => name);
  expect(new Set(imports.flatMap(([, , rule]) => rule ?? []))).toEqual(new Set(rules));
});
