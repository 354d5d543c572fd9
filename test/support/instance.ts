import { createApp, Lifecycle, readConfig } from '@adtill/api';
import type { Clock } from '@adtill/kernel';
import { createLogger } from '@adtill/platform';
import { ApiClient } from './api-client';
import { DatabaseProxy } from './database-proxy';

/** Another instance in this process, on the same database, through a network that can fail. */
export async function startInstance(env: Record<string, string>, clock?: Clock) {
  const proxy = await DatabaseProxy.before(env.DATABASE_URL);
  const config = readConfig({ ...env, DATABASE_URL: proxy.url });
  const nest = await createApp(config, { clock, logger: createLogger('silent') });
  await nest.get(Lifecycle).openDatabase(config, { migrate: false });
  await nest.listen(0, '127.0.0.1');
  const url = await nest.getUrl();
  const stop = () => proxy.stop().then(() => nest.close());
  return { nest, url, proxy, api: new ApiClient(url), stop };
}
