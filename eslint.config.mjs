import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import jest from 'eslint-plugin-jest';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.spec.ts', '**/testing/**', 'test/**', 'bench/**'];

export default defineConfig(
  { ignores: ['**/dist', 'coverage', '.adtill', '.generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Response classes and Nest's options classes only describe a shape.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['apps/console/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Property[key.name=/^(placeholder|initial)Data$/]',
          message:
            'This would show the data of other filters. Let `Loaded` show that it is loading.',
        },
        {
          selector: 'JSXAttribute[name.name="href"] > Literal[value=/^\\u002F/]',
          message: 'The console may be under a path. Use `Link`, or `withBasePath`.',
        },
        {
          selector:
            'JSXAttribute[name.name="type"][value.value="number"], ImportSpecifier[imported.name="NumberInput"]',
          message: 'This reads 5.000 as 5. Use `MoneyInput` or `WholeNumberInput`.',
        },
        {
          selector: 'JSXOpeningElement[name.name="Select"] > JSXAttribute[name.name="searchable"]',
          message: 'This drops what was typed. Use `SearchSelect`.',
        },
        {
          selector: 'MemberExpression[object.name="modals"][property.name="open"]',
          message: 'Its forms would not know when it is closed. Use `openDialog`.',
        },
        {
          selector: 'CallExpression[callee.name=/^(use|set)Interval$/]',
          message: 'This would go on in a hidden tab. Use a read’s `refetchInterval`.',
        },
        {
          selector: 'JSXAttribute[name.name="download"]',
          message: 'This would fail without a reason. Use `DownloadButton`.',
        },
      ],
      'no-restricted-globals': [
        'error',
        { name: 'fetch', message: 'Use `api`, which says whose screen this is and adds the path.' },
      ],
    },
  },
  {
    // dependency-cruiser sees which packages a file imports, but not which names.
    files: ['libs/**/application/**'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [
            { name: '@nestjs/common', allowImportNames: ['Inject', 'Injectable', 'Optional'] },
            {
              name: '@adtill/platform',
              allowImportNames: ['Transactional', 'currentAuthor', 'Subscribe', 'Subscriber'],
            },
          ],
          patterns: ['@nestjs/common/*'],
        },
      ],
    },
  },
  {
    files: tests,
    extends: [ts.configs.recommended, jest.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-require-imports': 'off',
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect', 'expect*'] }],
    },
  },
);
