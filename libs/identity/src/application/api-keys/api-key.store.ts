import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { ApiKey } from '../../domain/api-key';

/** A revoked key stays stored, because postings name it, but nothing here finds it. */
export abstract class ApiKeyStore {
  abstract add(key: ApiKey): Promise<void>;
  /** Adds the key only if there has never been an admin key, and says whether it did. */
  abstract addFirstAdmin(key: ApiKey): Promise<boolean>;
  abstract findByHash(secretHash: string): Promise<ApiKey | null>;
  abstract list(page: PageRequest<Id>): Promise<Page<ApiKey>>;
  /** Null if there was no such key. */
  abstract revoke(id: Id, now: Date): Promise<ApiKey | null>;
  abstract forgetCached(): void;
}
