import isBIC from 'validator/lib/isBIC';
import isIBAN from 'validator/lib/isIBAN';
import { InvalidError } from './errors';

/** Without the spaces with which it is printed. */
export function parseIban(value: string): string {
  const iban = value.replace(/[\s-]/g, '').toUpperCase();
  if (!/^[A-Z\d]+$/.test(iban) || !isIBAN(iban))
    throw new InvalidError('must be an IBAN with the right check digits');
  return iban;
}

export function parseBic(value: string): string {
  const bic = value.trim().toUpperCase();
  if (!isBIC(bic)) throw new InvalidError('must be a BIC of 8 or 11 characters');
  return bic;
}
