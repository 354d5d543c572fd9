/** Which transactions had ended at one moment: all below `next`, except those that were `open`. */
export interface Snapshot {
  /** Changes with a restart, a failover or a restore, after which the same ids may mean others. */
  readonly history: string;
  readonly next: number;
  readonly open: readonly number[];
}

/** A place in `item_changes`. */
export interface Position {
  readonly transactionId: number;
  readonly advertiserId: string;
  readonly item: string;
}

/** The changes past `after` that were made by transactions below `before`. */
interface Span {
  readonly after: Position;
  readonly before: number;
}

export interface FeedCursor {
  /** Once all that is unread has been read, the reader has whatever had ended by then. */
  readonly snapshot: Snapshot;
  /** Set while the reader goes through every item for the first time. */
  readonly loadAfter: Position | null;
  readonly unread: readonly Span[];
}

export function startOf(transactionId: number): Position {
  return { transactionId, advertiserId: '00000000-0000-0000-0000-000000000000', item: '' };
}

/** A transaction that was still open is remembered, so it is read however late it commits. */
export function endedBetween(earlier: Snapshot, later: Snapshot): Span[] {
  const late = earlier.open.filter((id) => !later.open.includes(id));
  const spans = late.map((id) => ({ after: startOf(id), before: id + 1 }));
  if (later.next > earlier.next) spans.push({ after: startOf(earlier.next), before: later.next });
  return spans;
}

export function remainingAfter(spans: readonly Span[], last: Position): Span[] {
  return spans
    .filter(({ before }) => before > last.transactionId)
    .map((span) =>
      span.after.transactionId > last.transactionId ? span : { ...span, after: last },
    );
}
