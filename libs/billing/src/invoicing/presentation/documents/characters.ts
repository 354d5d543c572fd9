const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const thaiWords = new Intl.Segmenter('th', { granularity: 'word' });

/** A slice ends before a letter, so that accents stay with theirs, unless it has nothing but accents. */
const SLICE = /.{1,200}(?!\p{M})|.{200}/gsu;
const THAI = /\p{Script=Thai}/u;
/** A Thai word, other than the marks of repetition and abbreviation, which start no line. */
const THAI_WORD = /^(?![ๆฯ])(?=\p{L})\p{Script=Thai}/u;

/** For `normalize` and `Intl.Segmenter`, which take quadratic time on a long text. */
function slicesOf(text: string): string[] {
  return text.match(SLICE) ?? [];
}

function segmentsOf(text: string, segmenter: Intl.Segmenter): string[] {
  return slicesOf(text).flatMap((slice) =>
    Array.from(segmenter.segment(slice), ({ segment }) => segment),
  );
}

/** On one line, and with no invisible characters but the two that join or part letters. */
export function printableOf(text: string): string {
  return slicesOf(text)
    .map((slice) => slice.normalize())
    .join('')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu, '')
    .trim();
}

/** Each letter with its accents. */
export function charactersOf(text: string): string[] {
  return segmentsOf(text, graphemes);
}

/** Each word with the space before it. Thai has no spaces between words, so a dictionary finds them. */
export function wordsOf(text: string): string[] {
  return text.split(/(?= )/).flatMap((phrase) => (THAI.test(phrase) ? splitThai(phrase) : phrase));
}

function splitThai(phrase: string): string[] {
  const words: string[] = [];
  let word = '';
  for (const segment of segmentsOf(phrase, thaiWords)) {
    if (THAI_WORD.test(segment) && THAI.test(word.slice(-1))) {
      words.push(word);
      word = '';
    }
    word += segment;
  }
  return [...words, word];
}
