import { FakeClock, useApp } from './app';
import { expectBooksToAgree } from './books';
import { openBooks, SELLER } from './finance';

export const NOVEMBER = { occurred_at: '2026-11-10T12:00:00Z' };
const DECEMBER_10 = '2026-12-10T12:00:00Z';

/** An app with a seller. Each test starts with November over, and must leave the books sound. */
export function useFinanceApp(env = {}) {
  const clock = new FakeClock(DECEMBER_10);
  const app = useApp({ clock }, env);
  beforeAll(() => app.api.ok('PUT', '/seller', SELLER));
  beforeEach(() => clock.set(DECEMBER_10));
  afterEach(() => expectBooksToAgree(app));
  const open = (fields = {}) => openBooks(app.api, fields);

  /** An advertiser on credit, with November's invoice: the events `a` and `b`, 60 and 40, and 20% tax. */
  async function invoiced({ account = {}, ...fields }: Record<string, any> = {}) {
    const books = await open({
      account: { credit_limit: '500', tax_rate: '20', ...account },
      ...fields,
    });
    await books.click({ id: 'a', quantity: 60, ...NOVEMBER });
    await books.click({ id: 'b', quantity: 40, ...NOVEMBER });
    const [invoice] = (await books.close('2026-11')).invoices;
    return { books, id: invoice.id as string, number: invoice.number as string };
  }
  return { app, clock, open, invoiced };
}
