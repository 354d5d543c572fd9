import { useFinanceApp } from '@test/finance-app';

const { app, open, invoiced } = useFinanceApp();

/** Two invoices of 60. */
async function twoInvoices() {
  const books = await open({ account: { credit_limit: '500', tax_rate: '20' } });
  const invoice = async () =>
    (await books.post('fees', { amount: '50', description: 'Banner', invoice_now: true })).body
      .invoice_id;
  const pay = (reference, amount, invoice_id?) =>
    app.api.pay(books.id, amount, { reference, invoice_id });
  const paidBy = async (id) =>
    (await books.invoice(id)).payments.map(({ reference, amount }) => `${reference} ${amount}`);
  return { books, invoice, pay, paidBy, first: await invoice(), second: await invoice() };
}

it('lists on an invoice what paid it, and on a payment what it paid', async () => {
  const { books, pay, paidBy, first, second } = await twoInvoices();
  await pay('a', '10');
  expect((await pay('b', '100', second)).invoices).toMatchObject([
    { invoice_id: second, amount: '60.00' },
    { invoice_id: first, amount: '40.00' },
  ]);
  await pay('c', '25');
  expect(await paidBy(first)).toEqual(['a 10.00', 'b 40.00', 'c 10.00']);
  expect((await books.list('payments')).at(-1).invoices).toMatchObject([{ amount: '10.00' }]);
});

it('follows voids and credit notes', async () => {
  const { books, pay, paidBy, first, second } = await twoInvoices();
  const voided = await pay('a', '60');
  await pay('b', '70');
  expect((await books.void(voided.id)).body.invoices).toEqual([]);
  await books.discount(first, '25');
  expect([await paidBy(first), await paidBy(second)]).toEqual([['b 30.00'], ['b 40.00']]);
});

it('does not say that refunded money paid an invoice', async () => {
  const { books, invoice, pay, paidBy } = await twoInvoices();
  await pay('a', '120');
  await pay('b', '50');
  await books.post('refunds', { amount: '50' });
  await pay('c', '60');
  expect(await paidBy(await invoice())).toEqual(['c 60.00']);
});

it('finds an invoice by its number, but not for another advertiser', async () => {
  const [{ id, number }, rival] = [await invoiced(), await invoiced()];
  const path = `/invoices?number=${encodeURIComponent(` ${number.toLowerCase()} `)}`;
  expect((await app.api.ok('GET', path)).data).toMatchObject([{ id }]);
  const asRival = await app.api.as('viewer', rival.books.id);
  expect((await asRival.ok('GET', path)).data).toEqual([]);
});
