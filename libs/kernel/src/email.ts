import { InvalidError } from './errors';
import { parseText } from './fields';

/** One address, as it was typed. Only a mail server can tell whether it exists, so the test is loose. */
export function parseEmail(value: unknown): string {
  const email = parseText(value, 254).trim();
  if (!/^[^\s@]+@[^\s@]+$/.test(email))
    throw new InvalidError('must be one email address, such as ada@example.com');
  return email;
}
