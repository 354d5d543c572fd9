import { fromDecimal, toDecimal, type Id } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import { postMovement, type Movement, type MovementFacts } from '../../ledger/domain/movement';
import { anAccount, NOW } from '../../testing/builders';
import {
  assertUnexpired,
  parseFee,
  parsePayment,
  parsePromoCredit,
  parseRefund,
} from './movement-drafts';
import { voidOf } from './void';

const TODAY = '2026-11-10';
const UNSET = {
  channel: 'bank' as const,
  receivedOn: null,
  method: null,
  invoiceId: null,
  replaces: null,
};
const reference = 'r1';

const post = (account: Account, facts: MovementFacts) =>
  postMovement(account, 'm' as Id, facts, { actor: 'test', now: NOW });
const payment = (fields = {}, account = anAccount()) =>
  parsePayment({ amount: '100', reference, ...UNSET, ...fields }, account, NOW).facts;
const refund = (amount: string) =>
  parseRefund({ amount, reference, reason: null, channel: null }, 'EUR', TODAY);
const promo = (expiresOn: string | null) =>
  parsePromoCredit({ amount: '50', reference, reason: null, expiresOn }, 'EUR', TODAY);
const fee = (amount: string, account: Account) =>
  parseFee({ amount, reference, description: 'Newsletter', campaignId: null }, account, NOW);

describe('a payment', () => {
  it.each(['0', '-1', '0.001', 'ten'])('cannot be of %s EUR', (amount) => {
    expect(() => payment({ amount })).toThrow(/^amount /);
  });

  it('is dated the advertiser’s today by default', () => {
    expect(payment({}, anAccount({ timeZone: 'Pacific/Auckland' })).date).toBe('2026-11-11');
  });

  it('may be dated any day that has begun somewhere', () => {
    expect(payment({ receivedOn: '2026-11-11' }).date).toBe('2026-11-11');
    expect(() => payment({ receivedOn: '2026-11-12' })).toThrow('must not be in the future');
  });
});

describe('a void', () => {
  const voidOfPayment = (movement: Movement) =>
    voidOf({ kind: 'payment', movement, reason: 'Typo' }, anAccount(), NOW);

  it.each([
    ['2026-11-01', TODAY],
    ['2026-11-11', '2026-11-11'],
  ])('of a payment of %s is dated %s, and names the same invoice', (receivedOn, date) => {
    const paid = post(anAccount(), payment({ receivedOn, invoiceId: 'i' }));
    expect(voidOfPayment(paid)).toMatchObject({ date, reference, invoiceId: 'i' });
  });

  it('is booked even if the money has been spent', () => {
    const account = anAccount({ balance: fromDecimal('-70') });
    post(account, voidOfPayment(post(account, payment())));
    expect([toDecimal(account.state.balance), account.available(NOW)]).toEqual(['-70', 0n]);
  });
});

it('refunds only cash that is not set aside for tax, and no credit of either kind', () => {
  const [balance, uninvoiced, taxRate, creditLimit] = ['30', '100', '20', '500'].map(fromDecimal);
  const account = anAccount({ balance, uninvoiced, taxRate, creditLimit });
  post(account, promo(null));
  expect(() => post(account, refund('10.01'))).toThrow('Only 10.00 EUR');
  post(account, refund('10'));
  expect(toDecimal(account.state.balance)).toBe('20');
});

describe('a fee', () => {
  it('needs cash or credit for its tax too, and uses no promotional credit', () => {
    const [balance, creditLimit, taxRate] = ['100', '20', '20'].map(fromDecimal);
    const account = anAccount({ balance, creditLimit, taxRate });
    post(account, promo(null));
    expect(() => post(account, fee('100.01', account))).toThrow('Only 100.00 EUR');
    post(account, fee('100', account));
    expect(
      [account.state.uninvoiced, account.available(NOW)].map((amount) => toDecimal(amount)),
    ).toEqual(['100', '50']);
  });

  it('is dated in the next month if this one is closed already', () => {
    expect(fee('1', anAccount({ closedThrough: '2026-11' })).date).toBe('2026-12-01');
  });
});

describe('promotional credit', () => {
  it('may expire today, but not yesterday', () => {
    expect(() => assertUnexpired(promo(TODAY))).not.toThrow();
    expect(() => assertUnexpired(promo('2026-11-09'))).toThrow('must not be in the past');
  });

  it('adds to the funds until its last day ends, and never to the balance', () => {
    const account = anAccount();
    post(account, promo(TODAY));
    const moments = ['2026-11-10T23:59:59Z', '2026-11-11T00:00:00Z'];
    expect(moments.map((at) => toDecimal(account.available(new Date(at))))).toEqual(['50', '0']);
    expect(account.state.balance).toBe(0n);
  });
});
