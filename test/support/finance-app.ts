import { FakeClock, useApp } from './app';
import { openBooks, SELLER } from './finance';

export const NOVEMBER = { occurred_at: '2026-11-10T12:00:00Z' };
const DECEMBER_10 = '2026-12-10T12:00:00Z';

/** An app with a seller. Each test starts with November over, and must leave the books sound. */
export function useFinanceApp() {
  const clock = new FakeClock(DECEMBER_10);
  const app = useApp({ clock });
  beforeAll(() => app.api.ok('PUT', '/seller', SELLER));
  beforeEach(() => clock.set(DECEMBER_10));
  const expectSoundBooks = async () => expect(await app.verify()).toEqual([]);
  afterEach(expectSoundBooks);
  return { app, clock, open: (fields = {}) => openBooks(app.api, fields) };
}
