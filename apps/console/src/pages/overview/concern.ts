import { formatCount } from '../../format/numbers';

interface ConcernItem {
  subject: string;
  detail: string;
  to: string;
}

/** One kind of thing that needs attention. */
export interface Concern {
  /** Says how many there are, as in "12 invoices are overdue". */
  title: string;
  color: string;
  /** The list of all of them. */
  to: string;
  firstFew: ConcernItem[];
}

interface ConcernWording<Row> extends Pick<Concern, 'color' | 'to'> {
  /** What follows the count, for one and for several. */
  says: [string, string];
  item: (row: Row) => ConcernItem;
}

/** Gives nothing for a count of zero. */
export function concernOf<Row>(
  { count, data }: { count: number; data: Row[] },
  { says: [one, several], item, ...concern }: ConcernWording<Row>,
): Concern[] {
  if (count === 0) return [];
  const title = `${formatCount(count)} ${count === 1 ? one : several}`;
  return [{ ...concern, title, firstFew: data.map(item) }];
}
