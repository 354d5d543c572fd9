import { camt, csv, useBankApp, type Entry } from '@test/bank';

const { app, open, invoiced, upload, act } = useBankApp();

describe('overlapping statements', () => {
  it.each([
    ['CAMT', camt],
    ['a table', csv],
  ])('as %s book each of two like lines once', async (_, write) => {
    const books = await open();
    const on = (day) => ({ amount: '100', text: books.reference, date: `2026-12-0${day}` });
    expect(await upload(write([on(1), on(2)]))).toMatchObject({ booked: 2 });
    expect(await upload(write([on(2), on(2), on(3)]))).toMatchObject({ booked: 2, duplicates: 1 });
    expect(await upload(write([on(4)]))).toMatchObject({ booked: 1 });
    expect(
      await app.api.post('/bank-statements', write([on(3), on(2), on(2), on(1)])),
    ).toMatchObject({
      status: 200,
      body: { id: null, duplicates: 4, lines: [] },
    });
    expect(await books.paid()).toHaveLength(5);
  });

  it('doubt a like line in a file that has only a later part of its day', async () => {
    const books = await open();
    const on = (amount) => ({ amount, text: books.reference, date: '2026-11-02' });
    const [morning, afternoon] = [csv([on('110'), on('111')]), csv([on('110'), on('112')])];
    const [first] = (await upload(morning)).lines;
    const { lines } = await upload(afternoon);
    expect(lines).toMatchObject([
      { reason: 'possible_duplicate', duplicate_of: first.id },
      { status: 'booked' },
    ]);
    await act(lines[0], 'ignore');
    for (const file of [morning, afternoon])
      expect(await upload(file)).toMatchObject({ duplicates: 2, lines: [] });

    // The whole day shows that ignoring it was wrong.
    const day = csv(['110', '111', '110', '112'].map(on));
    expect(await upload(day)).toMatchObject({ booked: 1, duplicates: 3 });
    for (const file of [morning, afternoon, day]) expect((await upload(file)).lines).toEqual([]);
    expect(await books.paid()).toEqual(['110.00', '111.00', '112.00', '110.00']);
  });

  it('take no filler for an id', async () => {
    const line = { amount: '113', text: (await open()).reference, id: 'NOTPROVIDED' };
    expect(await upload(csv([line, line]))).toMatchObject({ booked: 2 });
    expect(await upload(csv([{ ...line, date: '2026-12-09' }]))).toMatchObject({ booked: 1 });
  });

  it('doubt a transfer that names another advertiser in another format', async () => {
    const [a, b] = [await open(), await open()];
    const alike = [
      { amount: '114', payer: 'Ada Example' },
      { amount: '115', id: 'T-115' },
    ];
    await upload(camt(alike.map((line) => ({ ...line, text: a.reference }))));
    const { lines } = await upload(csv(alike.map((line) => ({ ...line, text: b.reference }))));
    expect(lines.map(({ reason }) => reason)).toEqual(['possible_duplicate', 'possible_duplicate']);
    expect(await b.paid()).toEqual([]);
  });

  it('do not book a transfer again whose invoice was reissued between two formats', async () => {
    const { books, id, number } = await invoiced();
    await upload(camt([{ amount: '116', text: number }]));
    expect((await books.reissue(id)).status).toBe(201);
    await upload(csv([{ amount: '116', text: `SVWZ+${number}` }]));
    expect(await books.paid()).toEqual(['116.00']);
  });

  it('tell like lines apart by their ids, and by their accounts', async () => {
    const books = await open();
    const line = { amount: '101', text: books.reference };
    await upload(camt([{ ...line, id: 'A-1' }]));
    await upload(camt([{ ...line, id: 'A-2' }]));
    await upload(camt([{ ...line, id: 'A-1' }], { iban: 'DE89370400440532013000' }));
    await upload(camt([{ ...line, id: 'A-2', text: `${line.text} Ads` }], { version: 2 }));
    expect(await books.paid()).toHaveLength(3);
  });

  it('doubt a line that differs only in a row’s number, or in its text', async () => {
    const books = await open();
    const line = { amount: '102', text: books.reference };
    const [first] = (await upload(csv([{ ...line, id: '7' }]))).lines;
    for (const again of [
      { ...line, id: '1' },
      { ...line, text: `${line.text} again` },
    ]) {
      const doubted = { reason: 'possible_duplicate', duplicate_of: first.id };
      expect(await upload(csv([again]))).toMatchObject({ lines: [doubted] });
      expect(await upload(csv([again]))).toMatchObject({ duplicates: 1 });
    }
    expect(await books.paid()).toHaveLength(1);
  });

  it('doubt a line that comes again with its id on another day', async () => {
    const line = { amount: '107', text: (await open()).reference, id: 'T-107' };
    await upload(csv([line]));
    expect(await upload(csv([{ ...line, date: '2026-12-09' }]))).toMatchObject({
      lines: [{ reason: 'possible_duplicate' }],
    });
  });

  it('doubt a line whose table calls the account by another name', async () => {
    const line = { amount: '106', text: (await open()).reference };
    await upload(camt([line]));
    expect(await upload(csv([line]), 'set=account=Main')).toMatchObject({
      lines: [{ reason: 'possible_duplicate' }],
    });
  });

  it('book the same amount from another advertiser on the same day', async () => {
    for (const [books, write] of [
      [await open(), csv],
      [await open(), csv],
      [await open(), camt],
    ] as const)
      expect(await upload(write([{ amount: '103', text: books.reference }]))).toMatchObject({
        booked: 1,
      });
  });

  it('do not bring back a line that finance has cleared', async () => {
    const books = await open();
    const file = csv([{ amount: '104', text: 'Ads' }, { amount: '105' }]);
    const { lines } = await upload(file);
    await act(lines[0], 'assign', { advertiser_id: books.id });
    await act(lines[1], 'ignore');
    expect(await upload(file)).toMatchObject({ duplicates: 2, unmatched: 0 });
  });

  it('book once when they arrive at the same moment', async () => {
    const books = await open();
    const lines = ['1', '2', '2'].map((amount) => ({ amount, text: books.reference }));
    const results = await Promise.all([csv, camt, csv, camt].map((write) => upload(write(lines))));
    expect(results.map(({ booked }) => booked).sort()).toEqual([0, 0, 0, 3]);
    expect(await books.paid()).toEqual(['1.00', '2.00', '2.00']);
  });
});

describe.each([
  ['CAMT, then a table', false, 2],
  ['a table, then CAMT', true, 3],
])('the same days as %s', (_, isTableFirst, day) => {
  const date = `2026-11-1${day}`;
  const both = async (inCamt: Entry[], inTable: Entry[]) => {
    const dated = (entries) => entries.map((entry) => ({ date, ...entry }));
    const files = [camt(dated(inCamt)), csv(dated(inTable))];
    if (isTableFirst) files.reverse();
    await upload(files[0]);
    return upload(files[1]);
  };

  it('book nothing twice, however each spells the text', async () => {
    const { books, number } = await invoiced();
    const second = await both(
      [
        { amount: '20', text: `Rechnung ${number}`, id: 'B-1' },
        { amount: '21', text: books.reference, id: 'B-2' },
        { amount: '21', text: books.reference, id: 'B-3' },
        { amount: '22', text: 'Spende', payer: 'Ada Example' },
        { amount: '23', text: 'Miete Dezember' },
      ],
      [
        { amount: '23', text: 'GUTSCHRIFT MIETE DEZEMBER' },
        { amount: '22', text: 'SEPA', payer: 'ADA EXAMPLE' },
        { amount: '21', text: `SVWZ+${books.reference}` },
        { amount: '21', text: `SVWZ+${books.reference}` },
        { amount: '20', text: `EREF+NOTPROVIDED SVWZ+RECHNUNG ${number}`, id: 'row-77' },
      ],
    );
    expect(second).toMatchObject({ duplicates: 5, lines: [] });
    const third = camt([{ amount: '21', text: books.reference, id: 'B-4', date }]);
    expect(await upload(third)).toMatchObject({ booked: 1 });
    expect(await books.paid()).toHaveLength(4);
  });

  it('doubt a line that the table dates by its value date', async () => {
    const books = await open();
    const line = { amount: '24', text: books.reference };
    const second = await both([{ ...line, date: '2026-11-16', valueDate: date }], [line]);
    expect(second.lines).toMatchObject([{ reason: 'possible_duplicate' }]);
  });

  it('doubt a batch that the table gives as one sum', async () => {
    const text = (await open()).reference;
    const batch = [
      { amount: '30', text },
      { amount: '40', text },
    ];
    const second = await both([{ amount: '70', batch }], [{ amount: '70', text: 'SAMMLER' }]);
    expect(new Set(second.lines.map(({ reason }) => reason))).toEqual(
      new Set(['possible_duplicate']),
    );
  });
});

describe('a payment that was typed in', () => {
  it('accounts for one line of its day, also in a later statement', async () => {
    const books = await open();
    const typed = await app.api.pay(books.id, '60', { received_on: '2026-12-08' });
    const line = { amount: '60', text: books.reference };
    expect(await upload(csv([line]))).toMatchObject({
      recorded: 1,
      lines: [{ status: 'booked', parts: [{ kind: 'recorded', payment_id: typed.id }] }],
    });
    expect(await upload(csv([line, line]))).toMatchObject({ booked: 1, recorded: 0 });
    expect(await books.paid()).toEqual(['60.00', '60.00']);
  });

  it('is known by the invoice that it settled, or by the bank’s id', async () => {
    const { books, id, number } = await invoiced();
    await app.api.pay(books.id, '120', { invoice_id: id });
    await app.api.pay(books.id, '61', { reference: 'BANK-0001' });
    const file = camt([
      { amount: '120', text: number },
      { amount: '61', id: 'BANK-0001' },
    ]);
    expect(await upload(file)).toMatchObject({ recorded: 2 });
  });

  it('raises a doubt under another day, in pieces, or for a line that names nobody', async () => {
    const { books, id, number } = await invoiced();
    const late = await app.api.pay(books.id, '62');
    const pay = (amount, fields) => app.api.pay(books.id, amount, fields);
    for (const amount of ['1', '63']) await pay(amount, { received_on: '2026-12-01' });
    await pay('65', { received_on: '2026-12-03' });
    await pay('100', { received_on: '2026-12-04', invoice_id: id });
    const text = books.reference;
    const { lines } = await upload(
      csv([
        { amount: '62', text },
        { amount: '64', text },
        { amount: '65', text: 'Ads' },
        { amount: '85', text: number },
        { amount: '62', text },
      ]),
    );
    expect(lines.map(({ reason }) => reason)).toEqual([...Array(4).fill('already_recorded'), null]);
    expect(lines[0].suggestions).toMatchObject([{ payment_id: late.id, amount: '62.00' }]);
  });

  it('raises a doubt if it is what was sent before the bank’s charges', async () => {
    const books = await open();
    await app.api.pay(books.id, '67', { received_on: '2026-12-08' });
    const more = '<Chrgs><Rcrd><Amt Ccy="EUR">15</Amt></Rcrd></Chrgs>';
    expect(await upload(camt([{ amount: '52', text: books.reference, more }]))).toMatchObject({
      lines: [{ reason: 'already_recorded' }],
    });
  });

  it('is refused on request if a statement has booked it', async () => {
    const { books, id, number } = await invoiced();
    await upload(csv([{ amount: '68', text: number }]));
    const type = (amount, fields = {}) =>
      app.api.post(`/advertisers/${books.id}/payments`, {
        ...{ amount, reference: `typed-${amount}`, reject_if_imported: true },
        ...fields,
      });
    const refused = { status: 409, body: { code: 'already_imported' } };
    expect(await type('68')).toMatchObject(refused);
    expect(await type('70', { invoice_id: id })).toMatchObject(refused);
    expect((await type('69')).status).toBe(201);
    expect((await type('68', { reference: 'old', received_on: '2026-11-08' })).status).toBe(201);
    expect((await type('68', { reject_if_imported: undefined })).status).toBe(201);
    expect((await type('68')).status).toBe(200);
  });

  it('does not count if it is voided, or from the month before', async () => {
    const books = await open();
    await books.void((await app.api.pay(books.id, '66', { received_on: '2026-12-08' })).id);
    await app.api.pay(books.id, '66', { received_on: '2026-11-08' });
    expect(await upload(csv([{ amount: '66', text: books.reference }]))).toMatchObject({
      booked: 1,
    });
  });
});
