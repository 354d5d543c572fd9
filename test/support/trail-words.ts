import { changesIn, editsIn } from '../../apps/console/src/pages/audit/changes';
import { sentenceOf, SENTENCES } from '../../apps/console/src/pages/audit/sentences';

const NOT_FOR_PEOPLE = {
  id: /[0-9a-f]{8}-[0-9a-f]{4}-/,
  JSON: /[{}[\]]|":/,
  'field name': /[a-z]_[a-z]/,
  'bare amount': /(?<![€$£\d,.]|[A-Z]{3}\s)\b\d[\d,]*\.\d{2,}(?![\d.%]| [A-Z]{3} for)/,
  'bare date': /\d{4}-\d{2}-\d{2}|Invalid Date/,
  gap: /undefined|null|NaN|\bnone\b|an advertiser|in the trail|advertiser’s currency| {2}| $/,
};

/** What the console's list shows of an entry. */
export const readAloud = (entry: any) => [sentenceOf(entry), ...editsIn(entry)];

/** Each place where the console would show an entry in the API's terms. Quoted text is the user's own. */
export function rawWordsIn(entries: any[]): string[] {
  return entries.flatMap((entry) => {
    if (!SENTENCES[entry.action]) return `${entry.action} has no sentence`;
    const details = changesIn(entry).flatMap(({ label, before, after }) => [label, before, after]);
    return [...readAloud(entry), ...details].flatMap((text) =>
      Object.entries(NOT_FOR_PEOPLE)
        .filter(([, pattern]) => pattern.test(text?.replace(/“(?!statement:).+?”/g, 'text') ?? ''))
        .map(([fault]) => `${entry.action}, ${fault}: ${text}`),
    );
  });
}
