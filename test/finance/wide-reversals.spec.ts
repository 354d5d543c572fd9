import { click } from '@test/api-client';
import { expectBooksToAgree } from '@test/books';
import { useFinanceApp } from '@test/finance-app';
import { ReversalBooker } from '../../libs/billing/src/adjustments/application/reversal-booker';

const { app, open } = useFinanceApp();
const MONTHS = ['07', '08', '09', '10', '11'];

afterEach(() => jest.restoreAllMocks());

/** Each month has three clicks, which add up to 1.012. All but November are invoiced, at 1.01. */
async function clicked() {
  const books = await open({ funds: '100', campaign: { rate: '2' } });
  const event = (month: string, id: string, price: string) =>
    click(books.campaignId, { id: id + month, price, occurred_at: `2026-${month}-10T12:00:00Z` });
  await app.api.send(
    ...MONTHS.flatMap((month) => [
      event(month, 'bot', '1.008'),
      event(month, 'small', '0.001'),
      event(month, 'other', '0.003'),
    ]),
  );
  const { invoices } = await books.close('2026-10');
  const reverseBots = async () =>
    (await books.reverse({ event_ids: MONTHS.map((month) => `bot${month}`) })).body;
  const discountAll = async (amount: string) => {
    for (const { id } of invoices) await books.discount(id, amount);
  };
  return { ...books, july: invoices[0], discountAll, reverseBots };
}
type Books = Awaited<ReturnType<typeof clicked>>;

/** Runs `work` between the first `times` preparations and their bookings. */
function afterPreparing(times: number, work: () => Promise<unknown>) {
  const booker = app.nest.get(ReversalBooker);
  const prepare = booker.prepareUnlocked.bind(booker);
  return jest.spyOn(booker, 'prepareUnlocked').mockImplementation(async (...args) => {
    const booking = await prepare(...args);
    if (times-- > 0) await work();
    return booking;
  });
}

it.each<[string, (books: Books) => Promise<unknown>, string, number]>([
  ['a charge', (books) => books.click(), '5.048', 1],
  ['a discount', (books) => books.discount(books.july.id, '0.50'), '4.548', 1],
  ['a discount of all', (books) => books.discount(books.july.id, '1.01'), '4.038', 1],
  ['a discount on every invoice', (books) => books.discountAll('0.50'), '3.048', 2],
  ['a reissue', (books) => books.reissue(books.july.id), '5.048', 1],
  ['the closing of a month', (books) => books.close('2026-11'), '5.05', 2],
  ['a reversal with a note', (books) => books.reverse({ event_ids: ['other07'] }), '5.038', 1],
  ['one without a note', (books) => books.reverse({ event_ids: ['small07'] }), '5.048', 2],
])(
  'books the right credits though %s follows their preparation',
  async (_, change, returned, count) => {
    const books = await clicked();
    const preparing = afterPreparing(1, () => change(books));
    expect(await books.reverseBots()).toMatchObject({ event_count: 5, returned });
    expect(preparing).toHaveBeenCalledTimes(count);
    await expectBooksToAgree(app);
  },
);

it('credits the replacement of an invoice that is reissued after the preparation, with its tax', async () => {
  const books = await clicked();
  let replacement: any;
  afterPreparing(1, async () => {
    await books.change({ tax_rate: '19' });
    replacement = (await books.reissue(books.july.id)).body;
  });
  await books.reverseBots();
  expect(await books.invoice(replacement.id)).toMatchObject({ total: '1.20', status: 'cancelled' });
  await expectBooksToAgree(app);
});

it('is booked although every preparation is outdated at once', async () => {
  const books = await clicked();
  afterPreparing(Infinity, () => books.discountAll('0.01'));
  expect(await books.reverseBots()).toMatchObject({ event_count: 5, returned: '4.848' });
  await expectBooksToAgree(app);
});
