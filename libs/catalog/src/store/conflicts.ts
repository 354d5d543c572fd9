import { ConflictError } from '@adtill/kernel';
import { violates } from '@adtill/platform';

/** For a `catch`: says in catalog's words which constraint a write broke. */
export function rethrowAsConflict(error: unknown): never {
  for (const kind of ['advertiser', 'campaign']) {
    if (violates(error, `${kind}s_external_id`)) {
      throw new ConflictError('external_id_taken', `Another ${kind} has this external_id`);
    }
  }
  if (violates(error, 'campaigns_advertiser')) {
    throw new ConflictError('has_campaigns', 'An advertiser that has campaigns cannot be deleted');
  }
  throw error;
}
