import { fromDecimal, toDecimal } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Floor } from '../domain/floor';

export const floors = new Table<Floor>('catalog', 'floors', {
  columns: {
    currency: { type: 'text', primary: true },
    pricingModel: { name: 'pricing_model', type: 'text', primary: true },
    rate: { type: 'numeric', transformer: { to: toDecimal, from: fromDecimal } },
  },
});
