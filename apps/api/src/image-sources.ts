import type { CatalogPort } from '@adtill/catalog';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';

/** With more, the header could outgrow a proxy's buffer. */
const MAX_ORIGINS = 20;
const CACHE_MS = 1_000;
const MAX_WAIT_MS = 500;

/** Where the console may load pictures from, as its content security policy spells that. */
export type ImageSources = () => Promise<readonly string[]>;

/** Exactly the origins that items use. While catalog is away, those that it named last. */
export function imageSources(catalog: CatalogPort): ImageSources {
  const cache = new LRUCache<'origins', string[]>({
    max: 1,
    ttl: CACHE_MS,
    allowStaleOnFetchRejection: true,
    fetchMethod: () => catalog.listImageOrigins(MAX_ORIGINS + 1),
  });
  return async () => {
    const waited = sleep(MAX_WAIT_MS, cache.peek('origins', { allowStale: true }), { ref: false });
    const origins = (await Promise.race([cache.fetch('origins'), waited])) ?? [];
    return origins.length > MAX_ORIGINS ? ['https:'] : origins;
  };
}
