/** Adtill makes these up for money that nobody typed in, and they tell a person nothing. */
const MADE_UP = /^(statement|reversal):[\da-f-]{36}$/;

export function referenceInWords(reference: string): string {
  const source = MADE_UP.exec(reference)?.[1];
  if (source === undefined) return reference;
  return source === 'statement' ? 'From a bank statement' : 'Reversed events';
}
