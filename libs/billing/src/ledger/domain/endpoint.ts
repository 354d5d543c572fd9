import { InvalidError, parseFields, parseName } from '@adtill/kernel';

/** Where a party sends and receives e-invoices, such as its Peppol id. */
export interface Endpoint {
  /** A code of the Electronic Address Scheme list: 9930 is a German VAT id, and EM an email address. */
  readonly scheme: string;
  readonly id: string;
}

export function parseEndpoint({ scheme, id }: Endpoint): Endpoint {
  return parseFields({ scheme: () => parseScheme(scheme), id: () => parseName(id) });
}

function parseScheme(value: string): string {
  const scheme = value.trim().toUpperCase();
  if (!/^(\d{4}|[A-Z]{2})$/.test(scheme))
    throw new InvalidError('must be an electronic address scheme, such as 9930 or EM');
  return scheme;
}
