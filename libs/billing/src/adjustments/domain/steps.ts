import type { Position } from './unfinished-reversal';

/** What one read found of a selection. */
export interface Found {
  readonly eventIds: readonly string[];
  /** Where the next read goes on. Null after the last. */
  readonly end: Position | null;
}

/** The events that one transaction marks. */
export interface Step {
  readonly eventIds: readonly string[];
  /** Where to go on after a crash. It may lag behind, because marking an event again does nothing. */
  readonly position: Position | null;
  readonly isLast: boolean;
}

/** Joins small reads and splits large ones, so that fewer than `size` events are always one step. */
export async function* stepsOf(
  reads: AsyncIterable<Found>,
  start: Position | null,
  size: number,
): AsyncIterable<Step> {
  let position = start;
  let waiting: readonly string[] = [];
  for await (const { eventIds, end } of reads) {
    waiting = waiting.concat(eventIds);
    if (end && waiting.length < size) continue;
    for (; waiting.length > size; waiting = waiting.slice(size))
      yield { eventIds: waiting.slice(0, size), position, isLast: false };
    yield { eventIds: waiting, position: end ?? position, isLast: end === null };
    [position, waiting] = [end, []];
  }
}
