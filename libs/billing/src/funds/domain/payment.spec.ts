import type { Id } from '@adtill/kernel';
import { postMovement } from '../../ledger/domain/movement';
import { anAccount, NOW } from '../../testing/builders';
import { parsePayment } from './movement-drafts';
import { assertReplaceable, paymentConflict, repeatsPayment } from './payment';

const DRAFT = {
  amount: '100',
  reference: 'r1',
  receivedOn: '2026-11-01',
  channel: 'bank' as const,
  method: 'SEPA',
  invoiceId: null,
  replaces: null,
};
const request = (fields = {}) => parsePayment({ ...DRAFT, ...fields }, anAccount(), NOW);
const booked = (id: string, fields = {}) =>
  postMovement(anAccount(), id as Id, request(fields).facts, { actor: 'test', now: NOW });

const standing = { movement: booked('first'), voidedBy: null, replacedBy: null };
const voided = { ...standing, voidedBy: booked('void') };
const replaced = { ...voided, replacedBy: booked('second', { reference: 'r2' }) };

it.each([
  [{}, true],
  [{ amount: '100.00', reference: ' r1 ' }, true],
  [{ receivedOn: null, method: null }, true],
  [{ amount: '100.01' }, false],
  [{ receivedOn: '2026-11-02' }, false],
  [{ method: 'Card' }, false],
  [{ invoiceId: 'i' }, false],
  [{ replaces: 'first' }, false],
])('the same request with %j is a repeat: %s', (fields, isRepeat) => {
  expect(repeatsPayment(request(fields), standing.movement)).toBe(isRepeat);
});

it('lets only a voided payment be replaced, and only once', () => {
  expect(() => assertReplaceable(standing)).toThrow('Void it first');
  expect(() => assertReplaceable(voided)).not.toThrow();
  expect(() => assertReplaceable(replaced)).toThrow('already replaced, by second');
});

it.each([
  ['void it and then replace it', standing],
  ['add "replaces": "first"', voided],
  ['replaced under the reference "r2"', replaced],
])('says what differs under a used reference, and advises: %s', (advice, history) => {
  const { code, message } = paymentConflict(request({ method: 'Card' }), history, 'EUR');
  expect(code).toBe('reference_conflict');
  expect(message).toContain('for 100.00 EUR, with another method');
  expect(message).toContain(advice);
});
