import { optional, parseField, parseId, type Id } from '@adtill/kernel';

export function parseIdsFilter(ids: string | undefined): Id[] | null {
  return optional(ids, (list) =>
    list.split(',').map((id) => parseField('ids', id.trim(), parseId)),
  );
}
