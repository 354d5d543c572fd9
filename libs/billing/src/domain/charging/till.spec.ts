import { fromDecimal, toDecimal } from '@adtill/kernel';
import { aCampaign, anAccount, anEvent, NOW } from '../../testing/builders';
import { Till, type Sender } from './till';

const sender: Sender = { actor: 'cli', refuse: [] };
const tillWith = (balance: string) =>
  new Till(anAccount({ balance: fromDecimal(balance) }), [aCampaign()], [], NOW);

it('spends the funds in order, and links what it billed to one posting', () => {
  const till = tillWith('1.5');
  const results = ['a', 'a', 'b', 'c'].map((id) => till.charge(anEvent({ id }), sender));
  expect(results.map(({ status }) => status)).toEqual([
    'recorded',
    'duplicate',
    'recorded',
    'recorded',
  ]);
  const { charges, account, totals } = till.close();
  expect(charges.map(({ outcome }) => toDecimal(outcome.billed))).toEqual(['1', '0.5', '0']);
  expect(charges.map(({ postingNumber }) => postingNumber)).toEqual([1, 1, null]);
  expect(account.newPostings.map(({ balanceAfter }) => toDecimal(balanceAfter))).toEqual(['0']);
  expect(totals.map(({ figures }) => figures.clicks)).toEqual([3]);
});

it('keeps nothing of an event that its sender would rather have refused', () => {
  const till = tillWith('0.5');
  expect(till.charge(anEvent(), { ...sender, refuse: ['out_of_funds'] }).status).toBe('rejected');
  expect(till.charge(anEvent({ price: '0.5' }), sender).reason).toBeNull();
});
