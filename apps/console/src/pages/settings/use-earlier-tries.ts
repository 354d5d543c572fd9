import { useRef } from 'react';
import { mayHaveWorked } from '../../api/api-error';
import { bodyOf } from '../../api/client';
import { notifyUnchanged } from '../../api/use-action';

const LARGEST_PAGE = 200;

/**
 * For a form whose answer holds a secret, which the server cannot give a second time. Call the
 * result before each try. It finds the records that the form's unanswered tries have made.
 */
export function useEarlierTries<Values, Made extends { id: string }>(
  list: (query: { limit: number; order: 'desc' }) => Promise<{ data?: { data: Made[] } }>,
  isMadeFrom: (made: Made, values: Values) => boolean,
): (unanswered: readonly Values[]) => Promise<Made[]> {
  // Ids rise with time, so an older record of the same name is never taken for this form's.
  const newestBefore = useRef<string | null>(null);
  const newest = async (limit: number): Promise<Made[]> =>
    (await bodyOf(list({ limit, order: 'desc' }))).data;
  return async (unanswered) => {
    const boundary = newestBefore.current;
    if (unanswered.length === 0 || boundary === null) {
      newestBefore.current = (await newest(1))[0]?.id ?? '';
      return [];
    }
    return (await newest(LARGEST_PAGE)).filter(
      (made) => made.id > boundary && unanswered.some((values) => isMadeFrom(made, values)),
    );
  };
}

/** For `catch`. It is a notification, so that it outlasts a form that is cancelled. */
export function warnIfUnanswered(warning: string): (error: unknown) => never {
  return (error) => {
    if (mayHaveWorked(error)) notifyUnchanged(warning);
    throw error;
  };
}
