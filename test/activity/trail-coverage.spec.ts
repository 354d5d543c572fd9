import { startReceiver, trailOf, wholeTrail } from '@test/activity';
import { click, type ApiClient } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { useStripe } from '@test/cards';
import { Browser, PASSWORD, tokenOf } from '@test/cookie-client';
import { queueEmails, sendEmails } from '@test/email';
import { ADDRESS, openBooks, SELLER } from '@test/finance';
import { buy, order } from '@test/purchases';
import { startSmtp, type Smtp } from '@test/smtp';
import { rawWordsIn } from '@test/trail-words';

/** Routes that are no GET and yet leave no trail. Any other must be walked through below. */
const UNRECORDED = {
  'POST /events': 'single ad events have a log of their own',
  'POST /purchases': 'conversions are ad events',
  'POST /eligibility': 'only reads',
  'POST /auctions': 'only reads',
  'POST /welcome/inspect': 'only reads',
  'POST /imports/{kind}/columns': 'only reads',
};

const clock = new FakeClock('2026-03-10T12:00:00Z');
const { stripe, settings } = useStripe({ clock }, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
let smtp: Smtp;
beforeAll(async () => void Object.assign(settings, (smtp = await startSmtp()).settings));
afterAll(() => smtp.stop());
const app = useApp({ clock }, settings);

let onFinish = () => {};
afterAll(() => onFinish());

it('every writing route leaves a trail, in plain words and with no secret', async () => {
  const left: Record<string, string> = {};
  const expected: Record<string, string> = {};
  async function walk(
    route: string,
    ids: string[],
    body: unknown,
    actions: string,
    api: ApiClient = app.api,
  ) {
    const [method, pattern] = route.split(' ');
    const unused = [...ids];
    const path = pattern.replace(/{\w+}/g, () => unused.shift()!);
    let answer: any;
    const entries = await trailOf(app, async () => {
      answer = await api.ok(method, path, body ?? undefined);
      await queueEmails(app);
    });
    left[route] = entries.map(({ action }) => action).join(' ');
    expected[route] = actions;
    return answer;
  }

  const key = await walk('POST /api-keys', [], { name: 'K', role: 'viewer' }, 'api_key.created');
  await walk('DELETE /api-keys/{id}', [key.id], null, 'api_key.revoked');
  const ada = { email: 'ada@shop.test', name: 'Ada', role: 'viewer' };
  const user = await walk('POST /users', [], ada, 'user.invited');
  await walk('PATCH /users/{id}', [user.id], { role: 'finance' }, 'user.changed');
  const link = await walk('POST /users/{id}/password-link', [user.id], null, 'user.link_issued');
  const browser = new Browser(app.url);
  const welcome = { token: tokenOf(link.url), password: PASSWORD };
  await walk('POST /welcome/redeem', [], welcome, 'user.password_set user.signed_in', browser);
  await walk('DELETE /session', [], null, 'user.signed_out', browser);
  await walk(
    'POST /session',
    [],
    { email: ada.email, password: PASSWORD },
    'user.signed_in',
    browser,
  );
  const passwords = { current_password: PASSWORD, new_password: `${PASSWORD}, anew` };
  await walk('PUT /me/password', [], passwords, 'user.password_set user.signed_in', browser);
  await walk('POST /welcome/forgot-password', [], { email: ada.email }, 'user.reset_requested');
  await walk('DELETE /users/{id}', [user.id], null, 'user.removed');

  const floor = '/rate-card/{currency}/{pricing_model}';
  await walk(`PUT ${floor}`, ['EUR', 'cpc'], { rate: '1' }, 'floor.created');
  await walk(`DELETE ${floor}`, ['EUR', 'cpc'], null, 'floor.deleted');
  const acme = { name: 'Acme', country: 'DE', currency: 'EUR' };
  const one = '/advertisers/{advertiser_id}';
  const brief = await walk('POST /advertisers', [], acme, 'advertiser.created');
  await walk(`PUT ${one}`, [brief.id], { ...acme, name: 'B' }, 'advertiser.changed');
  await walk(`PATCH ${one}`, [brief.id], { name: 'C' }, 'advertiser.changed');
  await walk(`POST ${one}/suspend`, [brief.id], { reason: 'Unpaid' }, 'advertiser.suspended');
  await walk(`POST ${one}/unsuspend`, [brief.id], null, 'advertiser.unsuspended');
  const signInLink = await walk(
    `POST ${one}/sign-in-links`,
    [brief.id],
    ada,
    'user.created user.sign_in_link_issued',
  );
  await walk(
    'POST /session/link',
    [],
    { token: tokenOf(signInLink.url) },
    'user.signed_in',
    new Browser(app.url),
  );
  await walk(`DELETE ${one}`, [brief.id], null, 'advertiser.deleted');

  const { id } = await app.api.createAdvertiser({ funds: '1000' });
  const terms = {
    advertiser_id: id,
    name: 'A',
    pricing_model: 'cpc',
    rate: '1',
    budget_total: '99',
  };
  const campaign = [(await walk('POST /campaigns', [], terms, 'campaign.created')).id];
  const batch = { campaigns: [terms, { ...terms, rate: 'none' }] };
  await walk('POST /campaigns/batch', [], batch, 'campaign.created');
  await walk('PUT /campaigns/{id}', campaign, { ...terms, name: 'B' }, 'campaign.changed');
  await walk('PATCH /campaigns/{id}', campaign, { name: 'C' }, 'campaign.changed');
  const items = [{ item: 'mug', name: 'Mug', landing_url: 'https://shop.test/mug' }];
  await walk(`PUT ${one}/items`, [id], { items }, 'advertiser.items_changed');
  const listed = '/campaigns/{id}/items';
  await walk(`PUT ${listed}`, campaign, { items: [{ item: 'mug' }] }, 'campaign.items_changed');
  await walk(`PATCH ${listed}`, campaign, { remove: ['mug'] }, 'campaign.items_changed');
  await walk('POST /campaigns/{id}/pause', campaign, null, 'campaign.paused');
  await walk('POST /campaigns/{id}/resume', campaign, null, 'campaign.resumed');
  await walk('POST /campaigns/{id}/suspend', campaign, { reason: 'Spam' }, 'campaign.suspended');
  await walk('POST /campaigns/{id}/unsuspend', campaign, null, 'campaign.unsuspended');
  await walk('POST /campaigns/{id}/archive', campaign, null, 'campaign.archived');
  await walk('DELETE /campaigns/{id}', campaign, null, 'campaign.deleted');

  const money = { amount: '1', reference: 'r' };
  await walk('PUT /seller', [], { ...SELLER, tax_rate: '0' }, 'seller.changed');
  await walk('PATCH /seller', [], { payment_instructions: 'By transfer.' }, 'seller.changed');
  await walk('POST /seller/apply-tax-rate', [], {}, 'account.changed');
  await walk(
    'PUT /exchange-rates/{month}/{currency}',
    ['2026-02', 'USD'],
    { rate: '0.9' },
    'exchange_rate.set',
  );
  await walk(
    `PATCH ${one}/account`,
    [id],
    { credit_limit: '1', address: ADDRESS },
    'account.changed',
  );
  const withheld = { advertiser_id: id, amount: '1', reference: 'payout' };
  await walk('POST /payments/batch', [], { payments: [withheld] }, 'payment.received');
  const payment = await walk(`POST ${one}/payments`, [id], money, 'payment.received');
  await walk(
    `POST ${one}/payments/{payment_id}/void`,
    [id, payment.id],
    { reason: 'Typo' },
    'payment.voided',
  );
  await walk(`POST ${one}/refunds`, [id], money, 'refund.paid');
  const fee = { ...money, description: 'Newsletter', invoice_now: true };
  const { invoice_id } = await walk(`POST ${one}/fees`, [id], fee, 'fee.charged invoice.issued');
  await walk(
    'POST /invoices/{id}/credit-notes',
    [invoice_id],
    { ...money, reason: 'Goodwill' },
    'credit_note.issued',
  );
  const running = await app.api.createCampaign(id, { starts_on: '2026-01-01' });
  const february = { occurred_at: '2026-02-01T00:00:00Z' };
  await app.api.send(click(running.id, { ...february, id: 'bot' }), click(running.id, february));
  await walk(
    `POST ${one}/reversals`,
    [id],
    { reference: 'r', reason: 'Bots', event_ids: ['bot'] },
    'reversal.made',
  );
  const typo = { reason: 'Typo' };
  const credit = await walk(`POST ${one}/promo-credits`, [id], money, 'promo_credit.granted');
  await walk(
    `POST ${one}/promo-credits/{credit_id}/void`,
    [id, credit.id],
    typo,
    'promo_credit.voided',
  );
  const open = await app.api.ok('POST', `/advertisers/${id}/fees`, {
    ...fee,
    reference: 'open',
    invoice_now: false,
  });
  await walk(`POST ${one}/fees/{fee_id}/void`, [id, open.id], typo, 'fee.voided');
  await walk('POST /invoice-runs', [], { month: '2026-02' }, 'account.month_closed invoice.issued');
  await walk('PUT /books', [], { locked_through: '2026-02-28' }, 'books.locked');
  const debtor = await openBooks(app.api, { account: { credit_limit: '50', tax_rate: '19' } });
  const unpaid = (await debtor.post('fees', fee)).body.invoice_id;
  const loss = { kind: 'bad_debt', reference: 'loss', reason: 'Insolvent' };
  const writeOffs = '/invoices/{id}/write-offs';
  const lost = await walk(
    `POST ${writeOffs}`,
    [unpaid],
    loss,
    'invoice.written_off account.changed funds.low funds.spent',
  );
  await walk(
    `POST ${writeOffs}/{write_off_id}/void`,
    [unpaid, lost.id],
    typo,
    'invoice.written_back',
  );
  await walk(
    'POST /invoices/{id}/reissue',
    [unpaid],
    { ...typo, reference: 'r' },
    'credit_note.issued invoice.issued invoice.reissued',
  );
  const statement = 'date,amount,currency,text\n2026-03-09,7,EUR,Thanks\n';
  const { lines } = await walk('POST /bank-statements', [], statement, 'bank_statement.imported');
  const line = [lines[0].id];
  await walk('POST /bank-lines/{id}/ignore', line, {}, 'bank_line.ignored');
  const payer = { advertiser_id: id };
  await walk('POST /bank-lines/{id}/assign', line, payer, 'bank_line.assigned payment.received');
  await walk('POST /bank-lines/{id}/reopen', line, typo, 'bank_line.reopened payment.voided');
  const moved = await app.api.createAdvertiser({ external_id: 'moved' });
  const balances = 'advertiser_external_id,balance\nmoved,5\n';
  await walk('POST /imports/{kind}', ['opening'], balances, 'opening_item.entered import.run');
  const [item] = (await app.api.ok('GET', `/advertisers/${moved.id}/opening-items`)).data;
  await walk(
    `POST ${one}/opening-items/{item_id}/void`,
    [moved.id, item.id],
    typo,
    'opening_item.voided funds.low funds.spent',
  );
  await walk('POST /link-secret/rotate', [], {}, 'link_secret.rotated');
  const [bought] = await buy(app.api, order('someone'));
  await walk('POST /purchases/{id}/returns', [bought.id], { reference: 'r' }, 'purchase.returned');

  const topUp = { amount: '5', save_card: true };
  const checkout = await walk(`POST ${one}/checkouts`, [id], topUp, 'card_payment.started');
  stripe.pay(checkout.url);
  await walk('POST /card-payments/{id}/check', [checkout.id], null, 'card.saved payment.received');
  const consent = { below: '1', amount: '5', monthly_limit: '5' };
  await walk(`PUT ${one}/auto-top-up`, [id], consent, 'auto_top_up.consented');
  await walk(`DELETE ${one}/auto-top-up`, [id], null, 'auto_top_up.turned_off');
  await walk(`DELETE ${one}/card`, [id], null, 'card.removed');

  const receiver = await startReceiver();
  onFinish = receiver.stop;
  const address = `${receiver.url}?token=in-the-address`;
  const hook = await walk('POST /webhooks', [], { url: address }, 'webhook.created');
  await walk('PATCH /webhooks/{id}', [hook.id], { url: `${address}-2` }, 'webhook.changed');
  const test = await walk('POST /webhooks/{id}/test', [hook.id], null, 'webhook.tested');
  await walk(
    'POST /webhooks/{id}/deliveries/{delivery_id}/replay',
    [hook.id, test.id],
    null,
    'webhook.replayed',
  );
  await walk('DELETE /webhooks/{id}', [hook.id], null, 'webhook.deleted');

  // No advertiser here has a billing email.
  await sendEmails(app);
  const [email, ...others] = (await app.api.ok('GET', '/emails?status=failed')).data;
  await walk('POST /emails/{id}/resend', [email.id], null, 'email.resent');
  await walk('POST /emails/resend-failed', [], null, others.map(() => 'email.resent').join(' '));

  expect(left).toEqual(expected);
  const { paths } = (await (await fetch(`${app.url}/openapi.json`)).json()) as any;
  const writing = Object.keys(paths)
    .filter((path) => path.startsWith('/api/v1/'))
    .flatMap((path) =>
      Object.keys(paths[path])
        .filter((method) => method !== 'get')
        .map((method) => `${method.toUpperCase()} ${path.slice('/api/v1'.length)}`),
    );
  expect(Object.keys({ ...left, ...UNRECORDED }).sort()).toEqual(writing.sort());

  expect(rawWordsIn(await wholeTrail(app.api))).toEqual([]);
  const trail = JSON.stringify(await app.sql('SELECT * FROM activity.entries'));
  const secrets = [key.key, hook.secret, welcome.token, PASSWORD, 'in-the-address', '$argon2'];
  expect(secrets.filter((secret) => trail.includes(secret))).toEqual([]);
  expect(trail).not.toMatch(/[0-9a-f]{32}/);
});
