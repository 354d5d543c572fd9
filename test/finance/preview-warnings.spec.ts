import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { openBooks, SELLER } from '@test/finance';

const clock = new FakeClock('2020-01-15T12:00:00Z');
const app = useApp({ clock });

it('warns in the preview of each text that the PDF cannot show, and of no other', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const account = { legal_name: 'ঢ GmbH' };
  const books = await openBooks(app.api, { funds: '100', account });
  for (const name of ['ลดราคา', '봄 세일', 'بڑی سیل ہے', 'दिवाली', 'Sale 🔥', 'Sale தை'])
    await app.api.send(click(await books.addCampaign({ name, starts_on: '2020-01-01' })));
  clock.set('2020-02-10T12:00:00Z');

  const details = [
    'The PDF cannot show these characters of "ঢ GmbH": ঢ',
    'The PDF cannot show these characters of "Sale தை": த ை',
  ];
  const { warnings } = await books.close('2020-01', { dry_run: true });
  expect(warnings).toHaveLength(2);
  const { stdout, status } = await runCli(
    ['invoice', 'run', '--month=2020-01', '--dry-run'],
    app.env,
  );
  expect(status).toBe(0);
  for (const detail of details) {
    expect(warnings).toContainEqual({
      advertiser_id: books.id,
      code: 'unsupported_characters',
      detail,
    });
    expect(stdout).toContain(`Warning for ${books.id}: ${detail}`);
  }
});

it('warns in the preview of a reissue, of its reason too', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(app.api, { funds: '100' });
  const fee = await books.post('fees', { amount: '1', description: 'Fee', invoice_now: true });
  await books.change({ legal_name: 'ঢ GmbH' });
  const { body } = await books.reissue(fee.body.invoice_id, { reason: 'த', dry_run: true });
  expect(body.warnings).toMatchObject([
    { detail: 'The PDF cannot show these characters of "ঢ GmbH": ঢ' },
    { detail: 'The PDF cannot show these characters of "த": த' },
  ]);
});
