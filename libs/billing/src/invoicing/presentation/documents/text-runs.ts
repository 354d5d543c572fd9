import createBidi from 'bidi-js';
import { charactersOf, printableOf } from './characters';
import { faceFor, REGULAR, type Face } from './fonts';

/** A stretch of a line in one font and one direction. */
export interface Run {
  readonly face: Face;
  readonly text: string;
  readonly isRightToLeftScript: boolean;
}

const bidi = createBidi();

const PRINTABLE_ASCII = /^[ -~]*$/;
const RIGHT_TO_LEFT_SCRIPT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

/** A line's runs from left to right. pdfkit has neither font fallback nor mixed directions. */
export function runsOf(line: string, isBold: boolean): Run[] {
  if (PRINTABLE_ASCII.test(line))
    return [{ face: faceFor('a', isBold) ?? REGULAR, text: line, isRightToLeftScript: false }];

  const embedding = bidi.getEmbeddingLevels(line, 'auto');
  const order = bidi.getReorderedIndices(line, embedding);
  const places = new Map(order.map((index, place) => [index, place]));
  const runs: { face: Face; level: number; place: number; characters: string[] }[] = [];
  let index = 0;
  // Where no one font has a letter and its accents, each may still be in some font.
  const segments = charactersOf(line).flatMap((it) => (faceFor(it, isBold) ? it : Array.from(it)));
  for (const segment of segments) {
    const level = embedding.levels[index] ?? 0;
    const wanted = (level % 2 === 1 ? bidi.getMirroredCharacter(segment) : null) ?? segment;
    const last = runs.at(-1);
    // A right-to-left phrase stays one run, or its words would be copied in the wrong order.
    const isInPhrase = wanted === ' ' && level % 2 === 1 && last?.level === level;
    const found = isInPhrase ? last.face : faceFor(wanted, isBold);
    const [face, character] = found ? [found, wanted] : [REGULAR, '\uFFFD'];
    if (last?.face === face && last.level === level) last.characters.push(character);
    else runs.push({ face, level, place: places.get(index) ?? 0, characters: [character] });
    index += segment.length;
  }
  return runs
    .sort((a, b) => a.place - b.place)
    .map(({ face, level, characters }) => {
      // fontkit reverses a run according to its script, which is wrong for Arabic digits and lone
      // marks.
      const isRightToLeftScript = RIGHT_TO_LEFT_SCRIPT.test(characters.join(''));
      if (isRightToLeftScript !== (level % 2 === 1)) characters.reverse();
      return { face, text: characters.join(''), isRightToLeftScript };
    });
}

/** The characters of a text that `runsOf` replaces, each once. */
export function undrawableIn(text: string): string[] {
  const suspects = charactersOf(printableOf(text)).filter((it) => !faceFor(it, false));
  return [...new Set(suspects.join(''))].filter((it) => !faceFor(it, false));
}
