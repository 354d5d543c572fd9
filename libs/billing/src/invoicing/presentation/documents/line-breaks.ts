import { charactersOf, printableOf, wordsOf } from './characters';

/**
 * In UTF-16 units, and more than a line of the narrowest letters. Shaping and ordering text is
 * worse than linear in its length, so nothing longer is ever measured.
 */
const MAX_LINE_LENGTH = 500;

type Measure = (text: string) => number;

/** Breaks between words, and inside one only if it is longer than a line. */
export function breakLines(text: string, width: number, measure: Measure): string[] {
  const fits = (line: string): boolean => line.length <= MAX_LINE_LENGTH && measure(line) <= width;
  const printable = printableOf(text);
  if (fits(printable)) return [printable];
  // A piece is a word with the space before it or, of a word longer than a line, one character.
  const pieces = wordsOf(printable).flatMap((word) => (fits(word) ? word : charactersOf(word)));
  const lines: string[] = [];
  for (let start = 0; start < pieces.length;) {
    const taken = cutToFit(takePieces(pieces, start, width, measure), width, measure);
    lines.push(taken.join(''));
    start += taken.length;
  }
  return lines;
}

/**
 * As many as fit by their own widths, and at least one. Measuring the line again for each piece
 * would be quadratic.
 */
function takePieces(
  pieces: readonly string[],
  start: number,
  width: number,
  measure: Measure,
): string[] {
  const taken: string[] = [];
  const used = { width: 0, length: 0 };
  for (
    let piece = pieces[start]?.trimStart();
    piece !== undefined;
    piece = pieces[start + taken.length]
  ) {
    used.width += measure(piece);
    used.length += piece.length;
    if (taken.length > 0 && (used.width > width || used.length > MAX_LINE_LENGTH)) break;
    taken.push(piece);
  }
  return taken;
}

/** Letters can be wider joined than apart, so the line is measured whole, and cut in proportion. */
function cutToFit(pieces: string[], width: number, measure: Measure): string[] {
  const fullness = measure(pieces.join('')) / width;
  if (fullness <= 1 || pieces.length === 1) return pieces;
  const count = Math.max(1, Math.floor(pieces.length / fullness));
  return cutToFit(pieces.slice(0, count), width, measure);
}
