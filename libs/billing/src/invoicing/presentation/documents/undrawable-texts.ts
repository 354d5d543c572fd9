import type { Id } from '@adtill/kernel';
import { findUndrawableInPool } from './render-pool';

/** The main font has all that comes before this, so most runs need no thread and no font. */
const BEYOND_LATIN = /[\u{180}-\u{10FFFF}]/u;

interface UndrawableText {
  readonly advertiserId: Id;
  readonly text: string;
  readonly characters: readonly string[];
}

/** The texts that the PDFs of these documents would show with a "�", each once for an advertiser. */
export async function findUndrawableTexts(
  documents: readonly { readonly advertiserId: Id }[],
): Promise<UndrawableText[]> {
  const suspects = new Map<string, Omit<UndrawableText, 'characters'>>();
  for (const document of documents) {
    const { advertiserId } = document;
    for (const text of suspectsIn(document))
      suspects.set(advertiserId + text, { advertiserId, text });
  }
  if (suspects.size === 0) return [];
  const found = await findUndrawableInPool(Array.from(suspects.values(), ({ text }) => text));
  return Array.from(suspects.values(), (suspect, index) => ({
    ...suspect,
    characters: found[index] ?? [],
  })).filter(({ characters }) => characters.length > 0);
}

/** Looks at every field, so that a new one cannot be forgotten. */
function suspectsIn(value: unknown): string[] {
  if (typeof value === 'string') return BEYOND_LATIN.test(value) ? [value] : [];
  return typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(suspectsIn)
    : [];
}
