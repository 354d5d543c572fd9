import { Jobs } from '@adtill/platform';
import { startReceiver } from '@test/activity';
import { useApp } from '@test/app';
import {
  expectAccessible,
  expectShown,
  MARKUP,
  PHONE,
  setPassword,
  useConsole,
  welcomePath,
} from '@test/console';
import { openBooks, SELLER } from '@test/finance';

const app = useApp({}, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const web = useConsole(app);

jest.setTimeout(240_000);

it('fits the less travelled pages on a phone, filled and accessible', async () => {
  const receiver = await startReceiver();
  try {
    await app.api.ok('POST', '/webhooks', { url: `${receiver.url}/${'x'.repeat(80)}` });
    await app.api.ok('PUT', '/seller', SELLER);
    const books = await openBooks(app.api, { name: MARKUP, funds: '100' });
    const fee = { amount: '10', description: 'Newsletter', invoice_now: true };
    const { invoice_id } = (await books.post('fees', fee)).body;
    const note = (await books.discount(invoice_id, '5')).body;
    await books.post('refunds', { amount: '95', reference: 'refund-1' });
    app.nest.get(Jobs).start();

    const user = { name: 'Operator', email: 'operator@example.com', role: 'admin' };
    const { link } = await app.api.ok('POST', '/users', user);
    const page = await web.open(welcomePath(link.url), { viewport: PHONE });
    await setPassword(page);

    for (const [address, text] of [
      ['/password', 'Current password'],
      ['/advertisers', MARKUP],
      [`${books.path}/refunds`, 'refund-1'],
      [`${books.path}/fees`, 'Newsletter'],
      ['/invoices/credit-notes', note.number],
      [`/invoices/credit-notes/${note.id}`, 'Goodwill'],
      ['/invoices/receivables', 'Every invoice is paid'],
      ['/invoices/journal', 'Download CSV'],
      ['/settings/users', user.email],
      ['/settings/webhooks', /^Delivered$/],
      // An entry about funds has no name but its advertiser's.
      ['/settings/audit?subject=funds', MARKUP],
    ] as const) {
      await page.goto(address);
      await expectShown(page, text);
      await expectAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect([address, width]).toEqual([address, PHONE.width]);
    }
  } finally {
    receiver.stop();
  }
});
