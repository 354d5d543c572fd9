import { createRequire } from 'node:module';

// Importing the package by its own name works from source, from the build and once installed.
export const { version: VERSION } = createRequire(__filename)('adtill/package.json') as {
  version: string;
};
