import type { TestApp } from './app';

/** Runs the checks of `adtill verify`. */
export async function expectBooksToAgree(app: Pick<TestApp, 'verify'>) {
  expect(await app.verify()).toEqual([]);
}
