import type { Period } from '@adtill/kernel';

export function fileNameOf(subject: string, { from, to }: Period): string {
  return [subject, from && `from-${from}`, to && `to-${to}`].filter(Boolean).join('-');
}
