import type { PricingModel } from '@adtill/kernel';
import { Table } from '@adtill/platform';

export interface FloorRow {
  currency: string;
  pricing_model: PricingModel;
  rate: string;
}

export const floors = new Table<FloorRow>('catalog', 'floors', {
  columns: {
    currency: { type: 'text', primary: true },
    pricing_model: { type: 'text', primary: true },
    rate: { type: 'numeric' },
  },
});
