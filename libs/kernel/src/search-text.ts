// The console bundles this file too, so it imports nothing.

const APOSTROPHES = /['`´ʹʻʼʽ‘’‛′＇]/g;
/** Accents, and Hebrew's and Arabic's optional vowels. In other scripts a mark changes the word. */
const ACCENTS = /(?=\p{Mark})[\u0300-\u036f\u0591-\u05c7\u064b-\u0670]/gu;

/** What Unicode does not take apart into a letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '“': '"',
  '”': '"',
  '„': '"',
};

/**
 * Text as a search compares it: without case, accents, apostrophes or extra spaces. Its results are
 * stored, so a change here needs a migration that calls `fillSearchText` again.
 */
export function foldText(text: string): string {
  return (
    text
      .replace(APOSTROPHES, '')
      .normalize('NFKD')
      .replace(ACCENTS, '')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      // By way of upper case, ẞ and ß become ss, and the Turkish ı becomes i.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter)
      .replace(/\p{Dash}/gu, '-')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize('NFC')
  );
}

/** What a record is found by, one field to a line, so that no match spans two fields. */
export function searchTextOf(...fields: readonly (string | null)[]): string {
  return fields.flatMap((field) => (field === null ? [] : foldText(field))).join('\n');
}
