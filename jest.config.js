const { compilerOptions } = require('./tsconfig.json');

const moduleNameMapper = Object.fromEntries(
  Object.entries(compilerOptions.paths).map(([alias, [path]]) => [
    `^${alias.replace('*', '(.*)')}$`,
    `<rootDir>/${path.replace('*', '$1')}`,
  ]),
);

module.exports = {
  roots: ['apps', 'libs', 'test'],
  testRegex: '\\.spec\\.ts$',
  moduleNameMapper,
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
  testTimeout: 60_000,
};
