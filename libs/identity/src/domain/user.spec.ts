import type { Id } from '@adtill/kernel';
import { createLink, purposeOfLinkFor } from './link';
import {
  assertNotLastAdmin,
  callerOfUser,
  changeUser,
  createUser,
  parseLoginEmail,
  userIdOf,
  type User,
} from './user';

const NOW = new Date('2026-11-10T12:00:00Z');
const idOf = (n: number) => `00000000-0000-7000-8000-00000000000${n}` as Id;
const DRAFT = { email: 'ada@example.com', name: 'Ada', role: 'admin', advertiserId: null } as const;
const invited = (n: number) => createUser(idOf(n), DRAFT, NOW);
const active = (n: number): User => ({ ...invited(n), passwordHash: 'hash' });

describe('an address for signing in', () => {
  it('is the same however it is typed', () => {
    expect(parseLoginEmail(' ZOE\u0308@Example.COM ')).toBe('zo\u00eb@example.com');
  });

  it.each([
    'ada',
    '<ada@example.com>',
    'ada,bob@example.com',
    'ada;@example.com',
    'a\u200bda@example.com',
  ])('cannot be %j', (email) => expect(() => parseLoginEmail(email)).toThrow('must'));
});

it('names every bad field of a new user at once', () => {
  const draft = { ...DRAFT, email: 'ada', name: ' ', advertiserId: idOf(9) };
  expect(() => createUser(idOf(1), draft, NOW)).toThrow(/^email .*; name .*; advertiser_id /);
});

describe('a change', () => {
  const manager = changeUser(active(1), { role: 'manager', advertiserId: idOf(9) });

  it('keeps the password, and all that it does not name', () => {
    expect(changeUser(manager, { name: ' Ada L. ' })).toEqual({
      ...active(1),
      name: 'Ada L.',
      version: manager.version + 1,
      role: 'manager',
      advertiserId: idOf(9),
    });
  });

  it('never drops an advertiser scope unless it is told to', () => {
    expect(() => changeUser(manager, { role: 'finance' })).toThrow('advertiser_id is only for');
    expect(changeUser(manager, { role: 'finance', advertiserId: null }).advertiserId).toBeNull();
  });
});

describe('an admin', () => {
  it.each([
    ['alone', active(1), []],
    ['beside one who is only invited', active(1), [invited(2)]],
    ['alone and only invited', invited(1), []],
  ])('cannot leave %s', (_, leaving, others) => {
    expect(() => assertNotLastAdmin(leaving, [leaving, ...others])).toThrow('last admin');
  });

  it.each([
    ['beside one who can sign in', active(1), active(2)],
    ['if both are only invited', invited(1), invited(2)],
  ])('can leave %s', (_, leaving, other) => {
    expect(() => assertNotLastAdmin(leaving, [leaving, other])).not.toThrow();
  });
});

it('finds the user behind a caller, and none behind a key', () => {
  const caller = callerOfUser(active(1));
  expect(userIdOf(caller)).toBe(idOf(1));
  expect(userIdOf({ ...caller, actor: `key:${idOf(1)}` })).toBeNull();
});

it.each([
  ['first_admin', '2026-11-11', null],
  ['invitation', '2026-11-17', invited(1)],
  ['password_reset', '2026-11-11', active(1)],
])('makes a link for %s that lasts until %s', (purpose, day, user) => {
  expect(purposeOfLinkFor(user)).toBe(purpose);
  expect(createLink(user, 'hash', NOW).expiresAt).toEqual(new Date(`${day}T12:00:00Z`));
});
