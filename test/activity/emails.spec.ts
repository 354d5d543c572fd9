import { randomUUID } from 'node:crypto';
import { AutoTopUpLimitReached, AutoTopUpStopped } from '@adtill/payments';
import { BillingPort } from '@adtill/billing';
import { ADMIN_KEY } from '@test/api-client';
import { pagesOf } from '@test/documents';
import { MAILING_SELLER, PUBLIC_URL, queueEmails, useMailingApp } from '@test/email';
import { EmailSubscriber } from '../../libs/activity/src/application/emails/email.subscriber';

const { app, clock, mail, open, send } = useMailingApp();

async function download(path: string) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  return Buffer.from(await (await fetch(`${app.url}/api/v1${path}`, { headers })).arrayBuffer());
}

describe('documents', () => {
  it('sends an invoice with its PDF and UBL, and says how to pay', async () => {
    const shop = await open({ account: { legal_name: 'Müller & Söhne KG' } });
    const { id, number } = await shop.bill('1000');
    await send();

    expect(shop.inbox()).toHaveLength(1);
    const [{ subject, text, html, from, replyTo, headers, attachments }] = shop.inbox();
    expect(subject).toBe(`Invoice ${number} from Example Media GmbH`);
    expect(text).toBe(
      [
        'Hello Müller & Söhne KG,',
        `Your invoice ${number} for 1,190.00 EUR is attached.`,
        `Please pay 1,190.00 EUR by 9 January 2027, quoting ${number}.`,
        `Pay to: Example Media GmbH\nIBAN: DE89 3704 0044 0532 0130 00\nReference: ${number}`,
        `The invoice in your account:\n${PUBLIC_URL}/invoices/${id}`,
        'Example Media GmbH\n',
      ].join('\n\n'),
    );
    expect(html).toBe(false);
    expect(from!.value).toEqual([{ name: 'Example Media', address: 'billing@media.example' }]);
    expect(replyTo!.text).toBe('finance@media.example');
    expect(headers.get('auto-submitted')).toBe('auto-generated');
    expect(attachments).toMatchObject([
      { filename: `${number}.pdf`, contentType: 'application/pdf' },
      { filename: `${number}.xml`, contentType: 'application/xml' },
    ]);
    expect(pagesOf(attachments[0].content)).toEqual(pagesOf(await download(`/invoices/${id}/pdf`)));
    expect(attachments[1].content.equals(await download(`/invoices/${id}/ubl`))).toBe(true);
    expect(await shop.log()).toEqual([
      {
        id: expect.any(String),
        kind: 'invoice',
        status: 'sent',
        detail: null,
        advertiser_id: shop.id,
        about_id: id,
        about_name: number,
        to: shop.address,
        subject,
        attempts: [{ at: clock.now().toISOString(), to: shop.address, error: null }],
        next_attempt_at: null,
        created_at: clock.now().toISOString(),
      },
    ]);
  });

  it('says why it asks for less than the total', async () => {
    const shop = await open({ funds: '19' });
    await shop.bill();
    await send();
    expect(shop.inbox().at(-1)!.text).toContain(
      '119.00 EUR is attached.\n\nPart of it is settled already.\n\nPlease pay 100.00 EUR',
    );
  });

  it('sends a month’s invoice once, none for a preview, and asks a prepaid advertiser for nothing', async () => {
    const shop = await open({ account: { credit_limit: '0' } });
    await app.api.pay(shop.id, '500');
    await shop.click({ quantity: 10, occurred_at: '2026-11-10T12:00:00Z' });
    await shop.close('2026-11', { dry_run: true });
    await send();
    expect(await shop.log('kind=invoice')).toEqual([]);

    await shop.close('2026-11');
    await shop.close('2026-11');
    await send();
    const invoices = shop.inbox().filter(({ attachments }) => attachments.length > 0);
    expect(invoices).toHaveLength(1);
    expect(invoices[0].text).toContain('It is paid in full. Nothing is due.');
    expect(invoices[0].text).not.toContain('IBAN');
  });

  it('sends a credit note, and for a reissue asks for the money only once', async () => {
    const shop = await open();
    const old = await shop.bill();
    const replacement = (await shop.reissue(old.id)).body;
    const [note] = await shop.notes();
    await send();

    const [first, credit, second] = shop.inbox();
    expect(first.text).toContain('It has since been cancelled. Nothing is due on it.');
    expect(credit.subject).toBe(`Credit note ${note.number} from Example Media GmbH`);
    expect(credit.text).toContain(`It credits 119.00 EUR against invoice ${old.number}.`);
    expect(pagesOf(credit.attachments[0].content)[0]).toContain(note.number);
    expect(credit.attachments[1].content).toEqual(await download(`/credit-notes/${note.id}/ubl`));
    expect(second.text).toContain(`119.00 EUR by 9 January 2027, quoting ${replacement.number}.`);
  });

  it('sends the PDF alone if there can be no UBL, and the log says why', async () => {
    const shop = await open({ country: 'KW', currency: 'KWD', account: { tax_rate: '0' } });
    const { number } = await shop.bill('10.125');
    await send();
    expect(shop.inbox()[0].attachments).toMatchObject([{ filename: `${number}.pdf` }]);
    expect(shop.inbox()[0].text).toContain('Please pay 10.125 KWD');
    expect(await shop.log()).toMatchObject([
      {
        status: 'sent',
        detail: expect.stringMatching(/^Sent without the UBL file: .*two decimals/),
      },
    ]);
  });
});

describe('funds', () => {
  it('sends a receipt for each payment, and none for a repeat', async () => {
    const shop = await open();
    const payment = { reference: 'TX-1', received_on: '2026-12-08' };
    await shop.post('payments', { amount: '25', ...payment });
    await shop.post('payments', { amount: '25', ...payment });
    const card = { advertiserId: shop.id, amount: '40', currency: 'EUR', reference: 'pi_1' };
    await app.nest
      .get(BillingPort)
      .bookPayments([
        { ...card, channel: 'card', receivedOn: null, invoiceId: null, method: null },
      ]);
    await send();
    expect(shop.inbox()).toMatchObject([
      {
        subject: 'Receipt from Example Media GmbH for your payment of 25.00 EUR',
        text: expect.stringContaining('received 25.00 EUR on 8 December 2026.\n\nReference: TX-1'),
      },
      { text: expect.stringContaining('40.00 EUR on 10 December 2026.\nIt was paid by card.') },
    ]);
  });

  it('sends no receipt for a payment that was voided while it waited', async () => {
    const shop = await open();
    const { id } = await app.api.pay(shop.id, '25', { reference: 'TX-2' });
    await shop.void(id);
    await app.api.pay(shop.id, '52', { reference: 'TX-2', replaces: id });
    await send();
    expect(await shop.log()).toMatchObject([
      { status: 'cancelled', detail: 'The payment has been voided' },
      { status: 'sent' },
    ]);
    expect(shop.inbox()).toMatchObject([{ text: expect.stringContaining('corrects an earlier') }]);
  });

  it('warns of low funds and then of none, with how to add them', async () => {
    const shop = await open({ account: { credit_limit: '100' } });
    await shop.click({ quantity: 70 });
    await send();
    await shop.click({ quantity: 20 });
    await send();

    const [low, spent] = shop.inbox();
    expect(low.subject).toMatch(/^Advertising funds of .* are running low$/);
    // 100 less 70 and its tax leaves 14.0336… before tax.
    expect(low.text).toContain('You have 14.03 EUR left to spend.');
    expect(spent.subject).toMatch(/are used up$/);
    const { how_to_pay } = await shop.account();
    for (const { text } of [low, spent]) {
      expect(text).toContain(`To add funds, open your account:\n${PUBLIC_URL}/\n`);
      expect(text).toContain(`0532 0130 00\nReference: ${how_to_pay.reference}\n`);
    }
  });

  it('sends one warning for funds that go at once, and none once they are back', async () => {
    const [quick, rescued] = [await open(), await open()];
    for (const shop of [quick, rescued]) {
      await shop.change({ credit_limit: '50' });
      await shop.click({ quantity: 60 });
    }
    await queueEmails(app);
    await app.api.pay(rescued.id, '5000');
    await send();
    expect(quick.inbox().map(({ subject }) => subject)).toEqual([expect.stringMatching(/used up/)]);
    expect(rescued.inbox().map(({ subject }) => subject)).toEqual([expect.stringMatching(/^Rec/)]);
  });

  /** Its 4.20 buy a click only while a cheap campaign runs, so each pause of that raises an alert. */
  async function nearlySpent() {
    const shop = await open({ account: { credit_limit: '5' }, campaign: { rate: '50' } });
    const cheap = await app.api.createCampaign(shop.id, { pricing_model: 'cpc', rate: '1' });
    return {
      ...shop,
      runOut: async () => {
        for (const step of ['pause', 'resume', 'pause'])
          await app.api.post(`/campaigns/${cheap.id}/${step}`);
      },
    };
  }

  it('sends three like warnings in a day at most, and says what is left', async () => {
    const shop = await nearlySpent();
    const countAfterAnother = async () => {
      await shop.runOut();
      await send();
      return shop.inbox().length;
    };
    for (const count of [1, 2, 3, 3, 3]) expect(await countAfterAnother()).toBe(count);
    expect(shop.inbox()[0].text).toContain('The 4.20 EUR that you have left is too little');
    const held = (await shop.log('kind=funds_spent')).at(-1);
    expect(held.detail).toBe('3 like it were sent in the last 24 hours');
    await app.api.ok('POST', `/emails/${held.id}/resend`);
    await send();
    expect(shop.inbox()).toHaveLength(4);
    clock.set(new Date(clock.now().getTime() + 86_400_000).toISOString());
    expect(await countAfterAnother()).toBe(5);
  });

  it('tells of an automatic top-up that stopped or met its limit, once however often it hears', async () => {
    const shop = await open({ name: 'Acme' });
    const about = { subjectId: shop.id, subjectName: null, advertiserId: shop.id, before: null };
    const topUp = { amount: '50.00', currency: 'EUR' };
    const declined = { reason: 'declined', message: 'The card has expired.' } as const;
    const events = [
      AutoTopUpStopped.create({ ...about, after: { ...topUp, ...declined, card: 'Visa 4242' } }),
      AutoTopUpLimitReached.create({
        ...about,
        after: { ...topUp, month: '2026-12', monthly_limit: '200.00' },
      }),
    ].map((event) => ({
      ...event,
      id: randomUUID() as never,
      source: 'payments',
      actor: 'system',
      actorName: null,
      occurredAt: clock.now().toISOString(),
    }));
    expect(
      await app.sql(`SELECT actions FROM payments.subscriptions WHERE subscriber = 'email'`),
    ).toEqual([{ actions: events.map(({ action }) => action) }]);
    for (let round = 0; round < 2; round++) {
      await app.nest.get(EmailSubscriber).handle(events);
      await send();
    }
    expect(
      shop
        .inbox()
        .map(({ text }) => text!.split('\n\n')[1])
        .sort(),
    ).toEqual([
      'Another top-up in December 2026 would pass your limit of 200.00 EUR, so your card was not charged.',
      'Your automatic top-up of 50.00 EUR from Visa 4242 has stopped. The card has expired.',
    ]);
  });
});

describe('names and addresses', () => {
  afterAll(() => app.api.ok('PUT', '/seller', MAILING_SELLER));

  it.each([
    ['<b>Bold</b> & "Co" <a href="x">', null],
    ['=?utf-8?B?UGF5IG5vdw==?=', null],
    ['株式会社 مرحبا 🛒', null],
    ['Acme\r\nBcc: other@shop.example\r\n\r\n.\r\nHi', 'Acme Bcc: other@shop.example . Hi'],
    ['Acme\u2028IBAN: XX00\u202e1', 'Acme IBAN: XX00 1'],
  ])('keeps %j as text', async (name, shown) => {
    await app.api.ok('PUT', '/seller', { ...MAILING_SELLER, legal_name: name });
    const shop = await open({ name });
    await app.api.pay(shop.id, '1');
    await send();
    const [{ subject, text, html, recipients, headers }] = shop.inbox();
    expect(subject).toBe(`Receipt from ${shown ?? name} for your payment of 1.00 EUR`);
    expect(text!.split('\n')[0]).toBe(`Hello ${shown ?? name},`);
    expect([html, recipients, headers.has('bcc')]).toEqual([false, [shop.address], false]);
  });

  it.each([
    'ada,bob@shop.example',
    'ada@shop.example,bob',
    'x<ada@shop.example>',
    'ada@shop.example;',
    'mailto:ada@shop.example',
  ])('never takes %s for another address', async (billing_email) => {
    const asked: string[] = [];
    mail.smtp.onRecipient = (address) => asked.push(address);
    const shop = await open();
    expect((await app.api.patch(`${shop.path}/account`, { billing_email })).status).toBe(400);
    // The first release stored such addresses.
    await app.sql('UPDATE billing.buyers SET billing_email = $1 WHERE advertiser_id = $2', [
      billing_email,
      shop.id,
    ]);
    await shop.change({ billing_email, payment_terms_days: 7 });
    await app.api.pay(shop.id, '1');
    await send();
    expect(asked.filter((address) => address.replaceAll('"', '') !== billing_email)).toEqual([]);
    expect(await shop.log()).toMatchObject([{ status: asked.length > 0 ? 'sent' : 'failed' }]);
  });
});
