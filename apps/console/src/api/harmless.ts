import { codeOf } from './api-error';

/**
 * For a POST that moves no money, such as a preview. If it gets no answer, `what` is said in place of
 * the warning that it may have gone through.
 */
export function asHarmless(what: string): (error: unknown) => never {
  return (error) => {
    if (codeOf(error) !== 'unreachable') throw error;
    throw new Error(`${what}. Check your connection and try again`, { cause: error });
  };
}
