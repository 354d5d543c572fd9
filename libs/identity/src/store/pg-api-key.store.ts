import { ConflictError, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seek, sql, violates } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { IsNull } from 'typeorm';
import { ApiKeyStore } from '../application/api-keys/api-key.store';
import type { ApiKey } from '../domain/api-key';
import { apiKeys, type ApiKeyRow } from './api-key.table';

/** How long another instance may go on accepting a revoked key. */
const KEY_CACHE_MS = 4_000;

function emptyCache(): LRUCache<string, ApiKey> {
  return new LRUCache({ max: 10_000, ttl: KEY_CACHE_MS });
}

@Injectable()
export class PgApiKeyStore implements ApiKeyStore {
  private readonly apiKeys = this.db.repository(apiKeys);
  private byHash = emptyCache();
  private readonly renewing = new Set<string>();

  constructor(private readonly db: Database) {}

  async add(key: ApiKey): Promise<void> {
    try {
      await this.apiKeys.insert({ ...key });
    } catch (error) {
      if (!violates(error, 'api_keys_pkey')) throw error;
      throw new ConflictError('id_taken', 'This key has been made already');
    }
  }

  async addFirstAdmin(key: ApiKey): Promise<boolean> {
    // Without the lock, two instances that start together would each find no key and add one.
    await this.db.query(sql`LOCK TABLE ${apiKeys} IN SHARE ROW EXCLUSIVE MODE`);
    if (await this.apiKeys.existsBy({ role: 'admin' })) return false;
    await this.add(key);
    return true;
  }

  async findByHash(secretHash: string): Promise<ApiKey | null> {
    const cached = this.byHash.get(secretHash);
    if (!cached) return this.read(secretHash);
    if (this.byHash.getRemainingTTL(secretHash) < KEY_CACHE_MS / 2) this.renew(secretHash);
    return cached;
  }

  async list(page: PageRequest<Id>): Promise<Page<ApiKey>> {
    const rows = await this.apiKeys.find(seek<ApiKeyRow>('id', page, { revokedAt: IsNull() }));
    return pageOf(rows, page.limit, (key) => key.id);
  }

  async revoke(id: Id, now: Date): Promise<ApiKey | null> {
    const { affected } = await this.apiKeys.update({ id, revokedAt: IsNull() }, { revokedAt: now });
    return affected ? this.apiKeys.findOneByOrFail({ id }) : null;
  }

  /** A new cache, so that a read which began before a revocation cannot put the key back. */
  forgetCached(): void {
    this.byHash = emptyCache();
  }

  private async read(secretHash: string): Promise<ApiKey | null> {
    const { byHash } = this;
    const key = await this.apiKeys.findOneBy({ secretHash, revokedAt: IsNull() });
    if (key) byHash.set(secretHash, key);
    return key;
  }

  /** In the background, so that requests with a busy key never wait for the database. */
  private renew(secretHash: string): void {
    if (this.renewing.has(secretHash)) return;
    this.renewing.add(secretHash);
    // After a failure the entry expires, and the next request meets the error itself.
    const done = (): boolean => this.renewing.delete(secretHash);
    this.read(secretHash).then(done, done);
  }
}
