import { inGroupsOfFour } from '@adtill/kernel';
import type { Id } from '@adtill/kernel';
import fc from 'fast-check';
import { newPaymentReference } from './payment-reference';

/** As ISO 11649 checks one: the first four characters go last, and letters count from 10. */
function isValid(reference: string): boolean {
  const moved = reference.slice(4) + reference.slice(0, 4);
  return BigInt(moved.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)))) % 97n === 1n;
}

it('has check digits that catch any mistyped digit', () => {
  expect(isValid('RF18539007547034')).toBe(true);
  const slip = [fc.integer({ min: 2, max: 15 }), fc.integer({ min: 1, max: 9 })] as const;
  fc.assert(
    fc.property(fc.uuid(), ...slip, (id, place, by) => {
      const reference = newPaymentReference(id as Id);
      expect(reference).toMatch(/^RF\d\d[1-9]\d{11}$/);
      const mistyped = [...reference].with(place, String((Number(reference[place]) + by) % 10));
      expect([isValid(reference), isValid(mistyped.join(''))]).toEqual([true, false]);
    }),
    { seed: 1 },
  );
});

it('is printed in groups of four', () => {
  expect(inGroupsOfFour('RF18539007547034')).toBe('RF18 5390 0754 7034');
});
