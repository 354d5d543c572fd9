import { Field } from '@adtill/platform';
import type { Suspension } from '../domain/suspension';

export class SuspendRequest {
  @Field('text', { description: 'Shown to the advertiser. Up to 500 characters.' }) reason!: string;
}

export class SuspensionResponse {
  @Field('text') reason!: string;
  @Field('instant') since!: string;
}

export function showSuspension({ reason, since }: Suspension): SuspensionResponse {
  return { reason, since: since.toISOString() };
}
