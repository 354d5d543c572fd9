const { availableParallelism } = require('node:os');
const { compilerOptions } = require('./tsconfig.json');

// Behind UTC, off the hour and with summer time, so that a date read in local time shows.
process.env.TZ = 'America/St_Johns';

const moduleNameMapper = Object.fromEntries(
  Object.entries(compilerOptions.paths).map(([alias, [path]]) => [
    `^${alias.replace('*', '(.*)')}$`,
    `<rootDir>/${path.replace('*', '$1')}`,
  ]),
);

const shared = {
  roots: ['<rootDir>'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  // A dynamic import and a worker thread must name the built file.
  moduleNameMapper: {
    ...moduleNameMapper,
    '^(\\./(?:broker|stripe-library))\\.js$': '$1',
    '^\\./render\\.worker\\.js$': '<rootDir>/test/support/render-worker.js',
    '^\\./camt\\.worker\\.js$': '<rootDir>/test/support/camt-worker.js',
  },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            useDefineForClassFields: false,
          },
        },
      },
    ],
  },
  setupFiles: ['reflect-metadata'],
  setupFilesAfterEnv: ['<rootDir>/test/support/serving-waits.ts'],
};

/** A project runs test/<name>/, and the unit specs in these folders: `npm test -- --selectProjects billing`. */
const PROJECTS = {
  identity: ['libs/identity'],
  catalog: ['libs/catalog'],
  billing: ['libs/billing'],
  // Billing's payments, invoices and reports, apart so that each project takes under a minute.
  finance: [],
  serving: ['libs/serving'],
  payments: ['libs/payments'],
  activity: ['libs/activity'],
  platform: ['libs/kernel', 'libs/platform', 'libs/importing', 'apps/api', 'test/support'],
  properties: [],
  browser: ['apps/console'],
  faults: [],
  deployment: ['apps/cli'],
  release: [],
};

module.exports = {
  projects: Object.entries(PROJECTS).map(([name, folders]) => ({
    ...shared,
    displayName: name,
    testMatch: [`test/${name}`, ...folders].map((folder) => `<rootDir>/${folder}/**/*.spec.ts`),
  })),
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
  // Specs mostly wait for PostgreSQL, so no core is held back; the cap keeps within its connections.
  maxWorkers: Math.min(availableParallelism(), 8),
  testTimeout: 60_000,
  // A worker keeps the modules of the specs that it has run. At some gigabytes, collecting garbage stalls it.
  workerIdleMemoryLimit: '800MB',
};
