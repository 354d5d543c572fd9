import { readdirSync } from 'node:fs';
import { collect, trailOf, wholeTrail } from '@test/activity';
import { useApp } from '@test/app';
import { rawWordsIn, readAloud } from '@test/trail-words';
import { SENTENCES } from '../../apps/console/src/pages/audit/sentences';

const app = useApp();

it('has a sentence for every kind of event that a context defines', () => {
  const actions = readdirSync('libs', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.events.ts'))
    .flatMap((path) => Object.values<any>(jest.requireActual(`../../libs/${path}`)))
    .flatMap(({ action }) => action ?? []);
  expect(Object.keys(SENTENCES)).toEqual(expect.arrayContaining(actions));
  expect(actions).toEqual(expect.arrayContaining(['user.sign_in_failed', 'bank_line.ignored']));
});

it('names what has been renamed and deleted since, and gives amounts their currency', async () => {
  const { id } = await app.api.createAdvertiser({ name: 'Old name', currency: 'JPY' });
  const campaign = await app.api.createCampaign(id, { name: 'Winter', budget_daily: '50' });
  const [changed, limited] = await trailOf(app, async () => {
    await app.api.ok('PATCH', `/campaigns/${campaign.id}`, { budget_daily: '80' });
    await collect(app);
    await app.api.ok('PATCH', `/advertisers/${id}/account`, { credit_limit: '7000' });
    await app.api.ok('PATCH', `/advertisers/${id}`, { name: 'Kyoto Tea' });
    await app.api.ok('DELETE', `/campaigns/${campaign.id}`);
    await app.api.ok('DELETE', `/advertisers/${id}`);
  });
  expect(readAloud(changed)).toEqual([
    expect.stringMatching(/^The key “.+” changed the campaign “Winter” of Kyoto Tea$/),
    'Daily budget from ¥50 to ¥80',
  ]);
  expect(readAloud(limited).slice(1)).toEqual(['Credit limit from ¥0 to ¥7,000']);
  expect(rawWordsIn(await wholeTrail(app.api))).toEqual([]);
});

const ACME = '01900000-0000-7000-8000-000000000001';
const stored = (action: string, name: string | null, after: object | null, before = null) => ({
  action,
  subject_type: action.split('.')[0],
  subject_name: name,
  actor: 'system',
  actor_name: null,
  advertiser_id: ACME,
  names: { [ACME]: 'Acme' },
  currency: 'EUR',
  before,
  after,
});
const BUDGET = { period: 'daily', day: '2026-03-01', budget: '50.00', spend: '40.00' };
const INVOICE = { month: '2026-02', due_on: '2026-03-15', total: '9.00', amount_due: '4.00' };
const MONEY = { amount: '5.00', date: '2026-03-01', balance_after: '12.00', invoice_id: null };
const CARD = { kind: 'automatic', amount: '5.00', message: 'The card was declined.' };

// The walk through all routes reads the other kinds. No request makes these.
it.each<[string, string | null, object, string]>([
  [
    'campaign.budget_low',
    'Spring',
    BUDGET,
    'The daily budget of the campaign “Spring” of Acme ran low, with €40.00 spent',
  ],
  [
    'campaign.budget_spent',
    'Spring',
    BUDGET,
    'The daily budget of the campaign “Spring” of Acme ran out, with €40.00 spent',
  ],
  [
    'invoice.overdue',
    'INV-1',
    INVOICE,
    'The invoice INV-1 to Acme became overdue, with €4.00 to pay',
  ],
  [
    'invoice.reminder_due',
    'INV-1',
    INVOICE,
    'A reminder fell due for invoice INV-1 to Acme, with €4.00 to pay',
  ],
  [
    'promo_credit.expired',
    'r',
    { remaining: '3.00', expires_on: '2026-03-01' },
    '€3.00 of promotional credit for Acme expired',
  ],
  ['payment.refunded', 'r', MONEY, 'Adtill refunded €5.00 to the card of Acme'],
  ['payment.refund_failed', 'r', MONEY, 'A refund of €5.00 to the card of Acme failed'],
  ['payment.disputed', 'r', MONEY, 'A card payment of €5.00 from Acme was disputed'],
  ['payment.dispute_won', 'r', MONEY, 'The dispute over a card payment of €5.00 from Acme was won'],
  ['card_payment.failed', null, CARD, 'A card payment of €5.00 from Acme failed'],
  ['card_payment.not_booked', null, CARD, 'A card payment of €5.00 from Acme could not be booked'],
  [
    'auto_top_up.stopped',
    null,
    { reason: 'write_off', amount: '5.00' },
    'Adtill stopped automatic top-up for Acme',
  ],
  [
    'auto_top_up.limit_reached',
    null,
    { month: '2026-03', monthly_limit: '90.00' },
    'The automatic top-up for Acme reached its monthly limit of €90.00',
  ],
  [
    'user.sign_in_failed',
    null,
    { count: 3, last_at: '2026-03-01T00:00:00Z' },
    'Signing in with an email that no user has failed 3 times',
  ],
  [
    'import.run',
    'x',
    { kind: 'events', file: 'log.csv', complete: false, billed: { EUR: '1.50' } },
    'Adtill imported events from “log.csv”, and it stopped before the end',
  ],
])('reads %s', (action, name, after, sentence) => {
  const entry = stored(action, name, after);
  expect([readAloud(entry), rawWordsIn([entry])]).toEqual([[sentence], []]);
});
