import { afterSpending, withGrant, type Grant } from './grants';

const grant = (reference: string, expiresOn: string | null, remaining = 5n): Grant => ({
  reference,
  expiresOn,
  remaining,
});

it('orders grants by expiry, and equal ones by age', () => {
  const given = [
    grant('d', null),
    grant('b', '2026-12-01'),
    grant('e', null),
    grant('c', '2026-12-01'),
    grant('a', '2026-11-01'),
  ];
  const ordered = given.reduce<Grant[]>(withGrant, []);
  expect(ordered.map(({ reference }) => reference).join('')).toBe('abcde');
});

it('spends a grant on its last day, and leaves an expired one for the ledger to take off', () => {
  const expired = grant('old', '2026-11-09');
  const grants = [expired, grant('today', '2026-11-10'), grant('lasting', null)];
  expect(afterSpending(grants, 7n, '2026-11-10')).toEqual([expired, grant('lasting', null, 3n)]);
});
