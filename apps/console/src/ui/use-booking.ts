import { useState } from 'react';
import { mayHaveWorked } from '../api/api-error';
import type { MoneyAction } from '../api/bookings';
import {
  findUnanswered,
  forgetUnanswered,
  keepUnanswered,
  type Unanswered,
} from '../api/unanswered';
import { useIsOnScreen } from './dialog';
import { reportOutcome } from './unanswered-actions';

/** Another tab has sent the same kind of request, and has no answer to it. */
export class OtherTabError extends Error {
  constructor(readonly request: Unanswered) {
    super(`Nothing was sent. First see what became of a ${request.action.kind} in another tab`);
  }
}

export interface Booking {
  action: MoneyAction;
  /** The last try that got no answer, in this form or an earlier one. */
  earlier: Unanswered | null;
  /** Whether the form's last send ended in `earlier`, whose notice then says all there is to say. */
  isInDoubt: boolean;
  /** For the form's `ask`: under another reference than `earlier`, the same money would count twice. */
  questionAbout: (reference: string) => string | false;
  send: <Result>(reference: string, call: () => Promise<Result>) => Promise<Result>;
  /** Declares that what is entered next is something else than `earlier`. */
  startAnother: () => void;
}

/** Keeps a form's reference until the outcome is known. */
export function useBooking(action: MoneyAction): Booking {
  const [earlier, setEarlier] = useState(() => findUnanswered(action));
  const [isInDoubt, setInDoubt] = useState(false);
  const isOnScreen = useIsOnScreen();

  const send: Booking['send'] = async (reference, call) => {
    const before = findUnanswered(action);
    setInDoubt(false);
    if (before && before.reference !== earlier?.reference) {
      setEarlier(before);
      throw new OtherTabError(before);
    }
    const request = { action, reference, sentAt: new Date().toISOString() };
    keepUnanswered(request);
    try {
      const result = await call();
      forgetUnanswered(request);
      return result;
    } catch (error) {
      if (mayHaveWorked(error)) {
        setEarlier(request);
        setInDoubt(true);
        if (!isOnScreen()) reportOutcome(request);
      } else if (before) keepUnanswered(before);
      else forgetUnanswered(request);
      throw error;
    }
  };
  const questionAbout = (reference: string): string | false =>
    !!earlier &&
    earlier.reference !== reference.trim() &&
    `Under this reference it counts on top of anything booked as ${earlier.reference}. Is this another ${action.kind}?`;
  const startAnother = (): void => {
    if (earlier) forgetUnanswered(earlier);
    setEarlier(null);
  };
  return { action, earlier, isInDoubt, questionAbout, send, startAnother };
}
