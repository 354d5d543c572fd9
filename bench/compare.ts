import { interleave, type Sample } from './measure';
import type { Scorecard } from './scorecard';

export type Cases = Record<string, () => Promise<Sample>>;

/** Runs the same cases on two sides in turn, and notes the second side's rates against the first's. */
export async function compare(sides: Record<string, Cases>, card: Scorecard, rounds: number) {
  const [first, second] = Object.keys(sides) as [string, string];
  const names = Object.keys(sides[first]!);
  const cases = Object.fromEntries(
    names.flatMap((name) =>
      [first, second].map((side) => [`${name}, ${side}`, sides[side]![name]!]),
    ),
  );
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  card.add(got);
  for (const name of names)
    card.note(
      `${name}, ${second} ÷ ${first}`,
      got[`${name}, ${second}`]!.rate / got[`${name}, ${first}`]!.rate,
    );
}
