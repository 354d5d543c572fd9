export interface Place {
  readonly country: string;
  readonly currency: string;
  readonly timeZone: string;
  readonly city: string;
  readonly postalCode: string;
  readonly street: string;
  readonly region?: string;
  /** The tax itself follows from the seller's rate and the countries. */
  readonly vatId?: string;
  /** Without one, e-invoices go to an email address, which Peppol does not accept. */
  readonly endpoint?: { readonly scheme: string; readonly id: string };
}

export const BERLIN: Place = {
  country: 'DE',
  currency: 'EUR',
  timeZone: 'Europe/Berlin',
  city: 'Berlin',
  postalCode: '10115',
  street: 'Beispielweg 12',
};
export const UTRECHT: Place = {
  country: 'NL',
  currency: 'EUR',
  timeZone: 'Europe/Amsterdam',
  city: 'Utrecht',
  postalCode: '3511 AA',
  street: 'Voorbeeldkade 8',
  vatId: 'NL000000000B01',
  endpoint: { scheme: '9944', id: 'NL000000000B01' },
};
export const LEEDS: Place = {
  country: 'GB',
  currency: 'GBP',
  timeZone: 'Europe/London',
  city: 'Leeds',
  postalCode: 'LS1 1AA',
  street: '4 Example Row',
};
export const ALBANY: Place = {
  country: 'US',
  currency: 'USD',
  timeZone: 'America/New_York',
  city: 'Albany',
  postalCode: '12207',
  street: '210 Example Avenue',
  region: 'NY',
};
export const KYOTO: Place = {
  country: 'JP',
  currency: 'JPY',
  timeZone: 'Asia/Tokyo',
  city: 'Kyoto',
  postalCode: '600-0000',
  street: '1-2-3 Reiji-cho',
};
