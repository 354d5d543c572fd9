// The boundaries of docs/develop/architecture.md. In a rule's `to`, $1 is the first group of its `from`.
const { copiedDependencies } = require('./package.json');

const CONTEXT = '^libs/(?!kernel/|platform/|importing/)([^/]+)/';
const ANY_CONTEXT = '^libs/(?!kernel/|platform/|importing/)';
/** A large context has its four layers inside each topic. */
const TOPIC = '(?:[^/]+/|)';
/** Each may import only those before it, so there can be no cycle. */
const BILLING_TOPICS = [
  'campaigns',
  'ledger',
  'charging',
  'invoicing',
  'accounts',
  'funds',
  'opening',
  'adjustments',
  'archive',
  'catalog-sync',
  'reporting',
  'verification',
];
const CONSOLE = '^apps/console/';
const TESTS = ['\\.spec\\.ts$', '/testing/', '^test/'];
const KERNEL = '^libs/kernel/src/index\\.ts$';
const SHARED_RULES = '^libs/kernel/src/(search-text|special-deal)\\.ts$';
const BARREL = '^(apps|libs)/[^/]+/src/index\\.ts$';

const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;

/** A rule for source files. Specs and their fixtures may reach wherever they need to. */
const rule = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: { ...from, pathNot: [...TESTS, ...(from.pathNot ?? [])] },
  to,
});

module.exports = {
  forbidden: [
    rule('no-cycles', 'No file depends on itself, however far round.', {}, { circular: true }),
    rule(
      'resolvable',
      'An import that is not found escapes every other rule.',
      {},
      { couldNotResolve: true },
    ),
    rule(
      'no-tests-in-source',
      'Specs and fixtures are not built.',
      {},
      { path: TESTS, pathNot: 'node_modules/' },
    ),
    rule(
      'only-declared-packages',
      'An installed Adtill has its dependencies, those that the build copies, and no others. The console ships as a bundle.',
      { pathNot: [CONSOLE] },
      {
        dependencyTypes: ['npm-dev', 'npm-no-pkg', 'npm-unknown'],
        dependencyTypesNot: ['type-only', 'npm'],
        pathNot: copiedDependencies.map((name) => `node_modules/${name}/`),
      },
    ),
    rule(
      'console-knows-the-api-alone',
      'The console is a client like any other, typed by openapi.json. It shares two rules: how a search folds text, and what a special deal is.',
      { path: `${CONSOLE}src/` },
      { pathNot: [`${CONSOLE}src/`, '^\\.generated/', 'node_modules/', SHARED_RULES] },
    ),
    rule(
      'console-declares-its-packages',
      'A package that another brought along may go at any update.',
      { path: CONSOLE },
      { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] },
    ),
    rule(
      'through-index-only',
      'An app or a library reaches another through its index.ts.',
      { path: '^((?:apps|libs|migrations)/[^/]+)/', pathNot: [CONSOLE] },
      { path: '^(apps|libs)/', pathNot: ['^$1/', BARREL] },
    ),
    rule(
      'libs-know-no-app',
      'Apps wire libraries together.',
      { path: '^(libs|migrations)/' },
      { path: '^apps/' },
    ),
    rule(
      'kernel-is-pure',
      'The kernel imports only pure, stable libraries.',
      { path: '^libs/kernel/' },
      {
        pathNot: [
          '^libs/kernel/',
          packages(
            'countries-list',
            'currency-codes',
            'i18n-iso-countries',
            'lru-cache',
            'luxon',
            'validator',
          ),
        ],
      },
    ),
    rule(
      'platform-knows-no-context',
      'Contexts stand on the platform.',
      { path: '^libs/(platform|importing)/' },
      { path: [ANY_CONTEXT, '^migrations/'] },
    ),
    rule(
      'billing-calls-nobody',
      'Charging an event never leaves billing.',
      { path: '^libs/billing/' },
      { path: ANY_CONTEXT, pathNot: '^libs/billing/' },
    ),
    ...BILLING_TOPICS.map((topic, place) =>
      rule(
        'topics-in-order',
        'A topic of billing imports only those that BILLING_TOPICS lists before it.',
        { path: `^libs/billing/src/${topic}/` },
        {
          path: '^libs/billing/src/[^/]+/',
          pathNot: `^libs/billing/src/(${BILLING_TOPICS.slice(0, place + 1).join('|')})/`,
        },
      ),
    ),
    rule(
      'topics-are-listed',
      'A topic that BILLING_TOPICS lacks would escape the rule above.',
      {
        path: '^libs/billing/src/[^/]+/',
        pathNot: [`^libs/billing/src/(${BILLING_TOPICS.join('|')})/`],
      },
      {},
    ),
    rule(
      'nobody-calls-activity',
      'A context writes to its own outbox, and activity comes for it.',
      { path: '^libs/(?!activity/)' },
      { path: '^libs/activity/' },
    ),
    rule(
      'nobody-needs-payments',
      'An installation may leave payments out. Activity only subscribes to its events.',
      { path: '^libs/(?!payments/|activity/)' },
      { path: '^libs/payments/' },
    ),
    rule(
      'domain-imports-the-kernel-alone',
      'Rules depend on no framework, database or other context.',
      { path: `${CONTEXT}src/${TOPIC}domain/` },
      { pathNot: [`^libs/$1/src/${TOPIC}domain/`, '^libs/$1/src/$1\\.events\\.ts$', KERNEL] },
    ),
    rule(
      'events-import-the-kernel-alone',
      'Events are a contract, which must not change with the code behind it.',
      { path: `${CONTEXT}src/[^/]+\\.events\\.ts$` },
      { pathNot: KERNEL },
    ),
    rule(
      'application-has-no-adapters',
      'A use case sees its domain, ports, the buses and a few decorators, which ESLint names.',
      { path: `${CONTEXT}src/${TOPIC}application/` },
      {
        pathNot: [
          `^libs/$1/src/${TOPIC}(application|domain)/`,
          '^libs/$1/src/($1\\.events|[^/]+\\.port)\\.ts$',
          '^libs/(?!importing/|$1/)[^/]+/src/index\\.ts$',
          packages('@nestjs/common', '@nestjs/cqrs'),
        ],
      },
    ),
    rule(
      'presentation-skips-the-store',
      'Controllers, commands and workers go through use cases.',
      { path: `${CONTEXT}src/${TOPIC}presentation/` },
      { path: `^libs/$1/src/${TOPIC}store/` },
    ),
    rule(
      'store-skips-presentation',
      'A store knows nothing of who is asking.',
      { path: `${CONTEXT}src/${TOPIC}store/` },
      { path: `^libs/$1/src/${TOPIC}presentation/` },
    ),
    rule(
      'index-exports-module-and-port',
      'A context shows its module, its port and its events.',
      { path: `${CONTEXT}src/index\\.ts$` },
      { pathNot: '^libs/$1/src/($1\\.(module|events)|[^/]+\\.port)\\.ts$' },
    ),
    rule(
      'own-migrations-only',
      'A context owns one schema and its history.',
      { path: '^(?:apps|libs|migrations)/([^/]+)/' },
      { path: '^migrations/[^/]+/', pathNot: '^migrations/$1/' },
    ),
    rule(
      'migrations-know-no-context',
      'A migration stays as it was written, while a context changes.',
      { path: '^migrations/' },
      { path: ANY_CONTEXT },
    ),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '^\\.generated/'] },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['require', 'import', 'node', 'default', 'types'],
    },
  },
};
