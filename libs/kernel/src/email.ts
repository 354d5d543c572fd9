import { InvalidError } from './errors';
import { parseText } from './fields';

/** One address, as it was typed. Only a mail server can tell whether it exists, so the test is loose. */
export function parseEmail(value: unknown): string {
  const email = parseText(value, 254).trim();
  if (!/^[^\s@]+@[^\s@]+$/.test(email))
    throw new InvalidError('must be one email address, such as ada@example.com');
  return email;
}

/** Also refuses what tends to be pasted along with an address, and keeps mail from arriving. */
export function parseBareEmail(value: unknown): string {
  const email = parseEmail(value);
  if (/^mailto:|[<>,;\p{C}]/iu.test(email))
    throw new InvalidError('must not hold < > , ; mailto: or invisible characters');
  return email;
}
