import isBIC from 'validator/lib/isBIC';
import isIBAN from 'validator/lib/isIBAN';
import { InvalidError } from './errors';

/** Finance may type a transfer in weeks late, under the day of typing. */
export const MAX_DAYS_LATE = 45;
/** It may also type one in as soon as the payer announces it. */
export const MAX_DAYS_EARLY = 10;

export const STATEMENT_REFERENCE_PREFIX = 'statement:';
const STATEMENT_REFERENCE = new RegExp(`^${STATEMENT_REFERENCE_PREFIX}[\\da-f-]{36}$`);

/** Whether a payment with this reference was booked from a bank statement. */
export function isStatementReference(reference: string): boolean {
  return STATEMENT_REFERENCE.test(reference);
}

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
