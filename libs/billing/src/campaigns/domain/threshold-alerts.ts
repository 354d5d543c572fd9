import {
  SYSTEM,
  type EventFacts,
  type EventType,
  type Money,
  type NewEvent,
  type Values,
} from '@adtill/kernel';

const LEVELS = ['ample', 'low', 'spent'] as const;
/** How much is left of funds or of a budget. */
export type Level = (typeof LEVELS)[number];

/** The default mark: a budget or funds are low once a fifth or less is left. */
export function lowMarkOf(whole: Money): Money {
  return whole / 5n;
}

export function levelOf(left: Money, lowMark: Money): Level {
  if (left <= 0n) return 'spent';
  return left <= lowMark ? 'low' : 'ample';
}

/** A budget is spent once what is left of it no longer buys one unit. */
export function budgetLevel(budget: Money | null, spend: Money, unitCost: Money): Level {
  if (budget === null) return 'ample';
  return budget - spend < unitCost ? 'spent' : levelOf(budget - spend, lowMarkOf(budget));
}

export function lowerOf(a: Level, b: Level): Level {
  return LEVELS.indexOf(a) > LEVELS.indexOf(b) ? a : b;
}

/** The levels passed on the way down, each of which gets an alert. A rise passes none. */
export function levelsCrossed(from: Level, to: Level): Level[] {
  return LEVELS.slice(LEVELS.indexOf(from) + 1, LEVELS.indexOf(to) + 1);
}

/** Many senders share a batch of events, so an alert names none of them as its author. */
export function thresholdAlert<After extends Values>(
  type: EventType<null, After>,
  facts: Omit<EventFacts<null, After>, 'before'>,
): NewEvent {
  return { ...type.create({ ...facts, before: null }), by: SYSTEM };
}
