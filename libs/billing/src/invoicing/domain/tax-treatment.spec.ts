import { fromDecimal } from '@adtill/kernel';
import { NO_TAX_CHOSEN } from '../../ledger/domain/tax-schedule';
import { hasForeignVatId, taxTreatmentOf } from './tax-treatment';

it.each([
  // seller, buyer, the buyer's tax id, category
  ['DE', 'DE', null, 'held'],
  ['DE', 'DE', 'FR12345678901', 'held'],
  ['DE', 'FR', 'FR12345678901', 'reverse_charge'],
  ['DE', 'FR', null, 'held'],
  ['DE', 'FR', 'banana', 'held'],
  ['DE', 'FR', 'DE123456789', 'held'],
  ['DE', 'GB', 'GB123456789', 'outside_scope'],
  ['DE', 'US', null, 'outside_scope'],
  ['GB', 'GB', null, 'held'],
  ['GB', 'FR', 'FR12345678901', 'outside_scope'],
  ['JP', 'JP', null, 'held'],
  ['US', 'US', null, 'outside_scope'],
  ['US', 'DE', null, 'outside_scope'],
])('with no choice, %s selling to %s with the id %s is %s', (seller, country, taxId, category) => {
  const treatment = taxTreatmentOf(NO_TAX_CHOSEN, { country, taxId }, { country: seller });
  expect(treatment?.taxCategory ?? 'held').toBe(category);
});

it.each([
  [{ taxRate: fromDecimal('19') }, 'standard'],
  [{ taxCategory: 'standard' }, 'standard'],
  [{ taxCategory: 'outside_scope' }, 'outside_scope'],
] as const)('a choice comes before the countries (%#)', (chosen, taxCategory) => {
  const buyer = { country: 'FR', taxId: 'FR12345678901' };
  expect(taxTreatmentOf({ ...NO_TAX_CHOSEN, ...chosen }, buyer, { country: 'DE' })).toMatchObject({
    ...chosen,
    taxCategory,
  });
});

it.each([
  ['FR', 'fr 12 345 678 901', true],
  ['GR', 'EL123456789', true],
  ['AT', 'ATU12345678', true],
  ['NL', 'NL1234.56.789.B01', true],
  ['IE', 'IE1234567WA', true],
  ['CH', 'CHE-123.456.789 MWST', true],
  ['AE', '100123456700003', true],
  ['US', 'IE1234567W', true],
  ['FR', 'FR1', false],
  ['FR', '12345678901', false],
  ['FR', 'GB123456789', false],
  ['CH', 'DE123456789', false],
  ['CH', 'banana', false],
])('for a German seller, a buyer in %s with %s has a foreign VAT id: %s', (country, taxId, has) => {
  expect(hasForeignVatId({ country, taxId }, { country: 'DE' })).toBe(has);
});
