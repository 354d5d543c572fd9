import type { Change } from './changelog';
import type { Answer, Exchange } from './exchange';

/** Stands for a text that the release itself made anew in each run, such as a new record's id. */
export const ANY_TEXT = '<any text>';

type Difference = Omit<Change, 'route'>;

const EXCERPT = 120;

export function answerChanges({ route, question, answer: was }: Exchange, is: Answer): Change[] {
  // Another status has another kind of body, so nothing more can be compared.
  const found =
    was.status === is.status
      ? [
          ...differences(was.headers, is.headers, 'response-header'),
          ...differences(was.body, is.body, 'response'),
        ]
      : [{ place: 'status', detail: `was ${was.status}, is ${is.status} ${show(is.body)}` }];
  const asked = `${question.path.slice(0, EXCERPT)} as ${question.as}`;
  return found.map(({ place, detail }) => ({ route, place, detail: `${detail} (${asked})` }));
}

/** Where `is` lacks or alters something of `was`. A new field is no difference. */
export function differences(was: any, is: any, place: string): Difference[] {
  if (was === is || (was === ANY_TEXT && typeof is === 'string')) return [];
  if (Array.isArray(was) && Array.isArray(is)) return listDifferences(was, is, place);
  if (isRecord(was) && isRecord(is))
    return Object.keys(was).flatMap((key) => differences(was[key], is[key], `${place}.${key}`));
  const from = typeof was === 'string' && typeof is === 'string' ? excerptStart(was, is) : 0;
  return [{ place, detail: `was ${show(was, from)}, is ${show(is, from)}` }];
}

function listDifferences(was: any[], is: any[], place: string): Difference[] {
  if (was.length === is.length)
    return was.flatMap((item, index) => differences(item, is[index], `${place}[]`));
  // Naming the length must not excuse a change within an item that is still there.
  const withinItems = was.flatMap((item) => {
    const kept = item?.id && is.find((other) => other?.id === item.id);
    if (kept) return differences(item, kept, `${place}[]`);
    // A list that has grown must still have each item that has no id.
    const isLost =
      !item?.id &&
      is.length > was.length &&
      is.every((other) => differences(item, other, place).length > 0);
    return isLost ? [{ place: `${place}[]`, detail: `${show(item)} is gone` }] : [];
  });
  return [
    { place: `${place}.length`, detail: `was ${was.length}, is ${is.length}` },
    ...withinItems,
  ];
}

function isRecord(value: unknown) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A little before two long texts part. */
function excerptStart(was: string, is: string) {
  let same = 0;
  while (was[same] === is[same]) same++;
  return Math.max(0, same - EXCERPT / 2);
}

function show(value: unknown, from = 0) {
  return value === undefined ? 'gone' : JSON.stringify(value).slice(from, from + EXCERPT);
}
