import { parseFields, parseName, type Caller, type Id, type Role } from '@adtill/kernel';
import { checkAdvertiserScope } from './advertiser-scope';

export interface ApiKeyDraft {
  readonly name: string;
  readonly role: Role;
  readonly advertiserId: Id | null;
}

export interface ApiKey extends ApiKeyDraft {
  readonly id: Id;
  /** The secret itself is never kept. */
  readonly secretHash: string;
  /** The secret's last characters, so that people can tell keys apart. */
  readonly hint: string;
  readonly createdAt: Date;
}

export interface Secret {
  readonly text: string;
  readonly hash: string;
}

export function issueApiKey(id: Id, draft: ApiKeyDraft, secret: Secret, now: Date): ApiKey {
  return {
    id,
    role: draft.role,
    ...parseFields({
      name: () => parseName(draft.name),
      advertiserId: () => checkAdvertiserScope(draft.role, draft.advertiserId),
    }),
    secretHash: secret.hash,
    hint: secret.text.slice(-4),
    createdAt: now,
  };
}

export function callerOf({ id, name, role, advertiserId }: ApiKey): Caller {
  return { actor: `key:${id}`, name, role, advertiserId };
}
