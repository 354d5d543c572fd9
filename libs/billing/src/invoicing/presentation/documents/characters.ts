const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A slice ends before a letter, so that accents stay with theirs, unless it has nothing but accents. */
const SLICE = /.{1,200}(?!\p{M})|.{200}/gsu;

/** For `normalize` and `Intl.Segmenter`, which take quadratic time on a long text. */
export function slicesOf(text: string): string[] {
  return text.match(SLICE) ?? [];
}

/** Each letter with its accents. */
export function charactersOf(text: string): string[] {
  return slicesOf(text).flatMap((slice) =>
    Array.from(segmenter.segment(slice), ({ segment }) => segment),
  );
}
