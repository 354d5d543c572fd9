import { InvalidError, parseWebAddress } from '@adtill/kernel';

export function parsePublicUrl(text: string): string {
  const { href, origin, pathname } = new URL(parseWebAddress(text));
  if (href !== origin + pathname) {
    throw new InvalidError('must have no user, query or fragment, as in https://ads.example.com');
  }
  // No cookie can be limited to such a path.
  if (pathname.includes(';')) throw new InvalidError('must have no semicolon in its path');
  return href.replace(/\/+$/, '');
}

export function parseAdminKey(text: string): string {
  if (!/^[\x21-\x7e]{32,}$/.test(text)) {
    throw new InvalidError('must be 32 or more ASCII characters, without spaces');
  }
  return text;
}
