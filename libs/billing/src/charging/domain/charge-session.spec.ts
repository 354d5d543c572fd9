import { fromDecimal, toDecimal } from '@adtill/kernel';
import { aCampaign, anAccount, anEvent, NOW } from '../../testing/builders';
import { ChargeSession, type Sender } from './charge-session';

const sender: Sender = { actor: 'cli', refuse: [] };
const sessionWith = (balance: string) =>
  new ChargeSession(
    anAccount({ balance: fromDecimal(balance) }),
    [aCampaign()],
    [],
    new Set(),
    NOW,
  );

it('spends the funds in order, and links what it billed to one posting', () => {
  const session = sessionWith('1.5');
  const results = ['a', 'a', 'b', 'c'].map((id) => session.charge(anEvent({ id }), sender));
  expect(results.map(({ status }) => status)).toEqual([
    'recorded',
    'duplicate',
    'recorded',
    'recorded',
  ]);
  const { charges, account, totals } = session.close();
  expect(charges.map(({ outcome }) => toDecimal(outcome.billed))).toEqual(['1', '0.5', '0']);
  expect(charges.map(({ postingNumber }) => postingNumber)).toEqual([1, 1, null]);
  expect(account.newPostings.map(({ balanceAfter }) => toDecimal(balanceAfter))).toEqual(['0']);
  expect(totals.map(({ figures }) => figures.clicks)).toEqual([3]);
});

it('keeps nothing of an event that its sender would rather have refused', () => {
  const session = sessionWith('0.5');
  expect(session.charge(anEvent(), { ...sender, refuse: ['out_of_funds'] }).status).toBe(
    'rejected',
  );
  expect(session.charge(anEvent({ price: '0.5' }), sender).reason).toBeNull();
});
