import { optional, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { IsNull } from 'typeorm';
import { ApiKeyStore } from '../application/api-keys/api-key.store';
import type { ApiKey } from '../domain/api-key';
import { apiKeys, type ApiKeyRow } from './api-key.table';

/** How long another instance may go on accepting a revoked key. */
const KEY_CACHE_MS = 4_000;

@Injectable()
export class PgApiKeyStore extends ApiKeyStore {
  private readonly apiKeys = this.db.repository(apiKeys);
  private readonly byHash = new LRUCache<string, ApiKey>({ max: 10_000, ttl: KEY_CACHE_MS });

  constructor(private readonly db: Database) {
    super();
  }

  async add(key: ApiKey): Promise<void> {
    await this.apiKeys.insert(toRow(key));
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
    if (cached) return cached;
    const row = await this.apiKeys.findOneBy({ secret_hash: secretHash, revoked_at: IsNull() });
    const key = optional(row, toApiKey);
    if (key) this.byHash.set(secretHash, key);
    return key;
  }

  async list(page: PageRequest<Id>): Promise<Page<ApiKey>> {
    const rows = await this.apiKeys.find(seek<ApiKeyRow>('id', page, { revoked_at: IsNull() }));
    return pageOf(rows.map(toApiKey), page.limit, (key) => key.id);
  }

  async revoke(id: Id, now: Date): Promise<ApiKey | null> {
    const { affected } = await this.apiKeys.update(
      { id, revoked_at: IsNull() },
      { revoked_at: now },
    );
    return affected ? toApiKey(await this.apiKeys.findOneByOrFail({ id })) : null;
  }

  forgetCached(): void {
    this.byHash.clear();
  }
}

function toRow(key: ApiKey): ApiKeyRow {
  return {
    id: key.id,
    name: key.name,
    role: key.role,
    advertiser_id: key.advertiserId,
    secret_hash: key.secretHash,
    hint: key.hint,
    created_at: key.createdAt,
    revoked_at: null,
  };
}

function toApiKey(row: ApiKeyRow): ApiKey {
  return {
    id: row.id,
    name: row.name,
    role: row.role,
    advertiserId: row.advertiser_id,
    secretHash: row.secret_hash,
    hint: row.hint,
    createdAt: row.created_at,
  };
}
