import createBidi from 'bidi-js';
import { charactersOf } from './characters';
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
  for (const segment of charactersOf(line)) {
    const level = embedding.levels[index] ?? 0;
    const wanted = (level % 2 === 1 ? bidi.getMirroredCharacter(segment) : null) ?? segment;
    const found = faceFor(wanted, isBold);
    const [face, character] = found ? [found, wanted] : [REGULAR, '\uFFFD'];
    const last = runs.at(-1);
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
