import { ROLES, type Id, type Role } from '@adtill/kernel';
import { callerOf, issueApiKey } from './api-key';

const [id, advertiserId] = ['k', 'a'] as Id[];
const SECRET = { text: 'adtill_0123456789abcdef', hash: 'hashed' };
const scopedKey = (role: Role) =>
  issueApiKey(id, { name: ' Shop ', role, advertiserId }, SECRET, new Date(0));

it('keeps only the hash and the last four characters of its secret', () => {
  const key = scopedKey('viewer');
  expect(key).toMatchObject({ secretHash: 'hashed', hint: 'cdef' });
  expect(JSON.stringify(key)).not.toContain('0123456789');
});

it.each(['manager', 'viewer'] as const)('limits a %s to its advertiser', (role) => {
  expect(callerOf(scopedKey(role))).toEqual({ actor: 'key:k', name: 'Shop', role, advertiserId });
});

it.each(ROLES.filter((role) => role !== 'manager' && role !== 'viewer'))(
  'refuses an advertiser scope for the role %s',
  (role) => expect(() => scopedKey(role)).toThrow('advertiser_id is only for'),
);
