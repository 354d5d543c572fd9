import { ConflictError } from '@adtill/kernel';

/** Equal facts give equal text. */
export function previewText(facts: unknown): string {
  return JSON.stringify(facts, (_, value: unknown) =>
    typeof value === 'bigint' ? value.toString() : value,
  );
}

/** Without `previewed`, the caller accepts whatever the action does. */
export function assertAsPreviewed(previewed: string | undefined, present: string): void {
  if (previewed === undefined || previewed === present) return;
  throw new ConflictError(
    'preview_outdated',
    'Something has changed since the preview, so nothing was done. Check the new preview',
  );
}
