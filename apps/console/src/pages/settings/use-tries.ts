import { useRef } from 'react';
import { uuidv7 } from 'uuidv7';
import { codeOf, mayHaveWorked, statusOf } from '../../api/api-error';
import { notifyUnchanged } from '../../api/use-action';

interface Tries {
  /** Sends a try, with the id that its record is to have. */
  send: <Made>(create: (id: string) => Promise<Made>) => Promise<Made>;
  /** Calls a route for each record that an unanswered try has made, and gives the answers. */
  withEarlier: <Answer>(call: (id: string) => Promise<Answer>) => Promise<Answer[]>;
}

/**
 * For a form whose answer holds a secret, which the server cannot give a second time. The form
 * chooses each try's id, so it never takes somebody else's record of the same name for its own.
 * The warning is a notification, so that it outlasts a form that is cancelled.
 */
export function useTries(warningIfUnanswered?: string): Tries {
  const unanswered = useRef<string[]>([]);
  return {
    async send(create) {
      const id = uuidv7();
      try {
        return await create(id);
      } catch (error) {
        // The id is taken if the browser has repeated the request by itself.
        if (mayHaveWorked(error) || codeOf(error) === 'id_taken') {
          unanswered.current.push(id);
          if (warningIfUnanswered) notifyUnchanged(warningIfUnanswered);
        }
        throw error;
      }
    },
    async withEarlier(call) {
      const answers = [];
      for (const id of unanswered.current) {
        try {
          answers.push(await call(id));
        } catch (error) {
          if (statusOf(error) !== 404) throw error;
        }
      }
      return answers;
    },
  };
}
