import { InvalidError, type AppError } from '@adtill/kernel';

export type RowOutcome = 'created' | 'updated' | 'unchanged';
export type RowResult = RowOutcome | AppError;

/** A parser for a field that an update may leave out, but creation may not. */
export function neededToCreate<T>(value: T | undefined): () => T {
  return () => {
    if (value === undefined) throw new InvalidError('is required, for the external_id is new');
    return value;
  };
}
