import type { Change } from '@adtill/kernel';

export function secretRotation(number: number, revoked: number): Change {
  return {
    action: 'link_secret.rotated',
    subjectId: String(number),
    subjectName: null,
    advertiserId: null,
    before: null,
    after: { number, revoked },
  };
}
