/** The made-up marketplace that sells the demo's ads. */

export const HISTORY_DAYS = 92;

export const SELLER = {
  legal_name: 'Lanternmarkt Media GmbH',
  country: 'DE',
  tax_id: 'DE000000000',
  address: { street: 'Musterufer 1', city: 'Hamburg', postal_code: '20095' },
  tax_rate: '19',
  // The check digits are right, but no bank has the code 00000000.
  iban: 'DE36000000000000000000',
  contact: { name: 'Accounting', email: 'accounts@lanternmarkt.example', phone: '+49 40 0000000' },
  endpoint: { scheme: '9930', id: 'DE000000000' },
  invoice_number_format: 'INV-{YYYY}-{0000}',
};

export const PLACEMENTS = [
  'search-results',
  'search-results',
  'category-page',
  'product-page',
  'home-page',
  'basket',
];

/** Euros for one unit. They are made up, and the same in every month. */
export const EXCHANGE_RATES = { GBP: '1.16', USD: '0.88', JPY: '0.0058' };

/** The lowest rates, for each currency. */
export const RATE_CARD = {
  EUR: { cpm: '2.00', cpc: '0.15', cpa: '2.00' },
  GBP: { cpm: '1.80', cpc: '0.12', cpa: '1.80' },
  USD: { cpm: '2.20', cpc: '0.15', cpa: '2.20' },
  JPY: { cpm: '300', cpc: '20', cpa: '300' },
};
