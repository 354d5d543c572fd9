import { moneyOf, quoted, valuesOf, type Entry } from './entry';
import { wordsFor } from './fields';

interface Change {
  label: string;
  /** Null for no value. */
  before: string | null;
  after: string | null;
}

/** The values that differ. Of something new or removed, that is all that it has. */
export function changesIn(entry: Entry): Change[] {
  const all = entry.action === 'campaign.items_changed' ? bidsIn(entry) : fieldsIn(entry);
  return all.filter(({ before, after }) => before !== after);
}

/** Such as "Daily budget from €50.00 to €80.00". Empty for something new or removed. */
export function editsIn(entry: Entry): string[] {
  if (!entry.before || !entry.after) return [];
  const edits = changesIn(entry).map(({ label, before, after }) => {
    if (before === null) return `${label} set to ${after ?? ''}`;
    return after === null
      ? `${label} removed (it was ${before})`
      : `${label} from ${before} to ${after}`;
  });
  // The rest of a webhook's address may hold a token, so the trail does not have it.
  const hasNewPath = entry.after.url_changed && entry.before.origin === entry.after.origin;
  return hasNewPath ? ['Address changed, on the same host', ...edits] : edits;
}

function fieldsIn(entry: Entry): Change[] {
  const { before, after } = entry;
  return Object.keys({ ...before, ...after }).flatMap((field) => {
    const words = wordsFor(field, entry);
    if (!words) return [];
    const { label, show } = words;
    return { label, before: before && show(before[field]), after: after && show(after[field]) };
  });
}

function bidsIn(entry: Entry): Change[] {
  const bidsOf = (state: Entry['after']): Map<string, unknown> =>
    new Map(Object.entries(valuesOf(state?.bids)));
  const [before, after] = [bidsOf(entry.before), bidsOf(entry.after)];
  const show = (bid: unknown): string | null => {
    if (bid === undefined) return null;
    return bid === 'rate' ? 'the campaign’s rate' : moneyOf(bid, entry);
  };
  return [...new Set([...before.keys(), ...after.keys()])].map((item) => ({
    label: `Bid for ${quoted(item)}`,
    before: show(before.get(item)),
    after: show(after.get(item)),
  }));
}
