import { StaleVersionError } from './errors';

/** The versions that a caller is prepared to overwrite, or null for any. */
export type ExpectedVersions = readonly number[] | null;

export function assertVersion(what: string, version: number, expected: ExpectedVersions): void {
  if (expected && !expected.includes(version)) throw new StaleVersionError(what);
}
