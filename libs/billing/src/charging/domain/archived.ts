import { ConflictError, required } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';

/** For whatever needs events that `adtill archive` has taken out of the database. */
export function eventsArchived({ state }: Account, consequence: string): ConflictError {
  const through = required(state.archivedThrough, 'an archived month');
  return new ConflictError(
    'archived',
    `The advertiser’s events through ${through} have been archived to files, so ${consequence}`,
  );
}
