import { createRequire } from 'node:module';

// The package names itself, which works from source, from the build and once installed.
export const { version: VERSION } = createRequire(__filename)('adtill/package.json') as {
  version: string;
};
