// The server's own rule, so that a list in the browser matches what a search would find.
import { foldText } from '../../../../libs/kernel/src/search-text';

export function isSameText(one: string, other: string): boolean {
  return foldText(one) === foldText(other);
}

export function hasText(text: string, search: string): boolean {
  return foldText(text).includes(foldText(search));
}
