import { QueryCache, QueryClient, type Query } from '@tanstack/react-query';
import { statusOf } from './api-error';

export const ME_KEY = ['me'];

export const SHORTEST_REST_MS = 10_000;
const LONGEST_REST_MS = 300_000;
/** A slow report is read again less often, so that an open tab does not keep the server busy. */
const REST_PER_MS_OF_WORK = 50;
/** A slow line or a busy browser adds this much to any read, which is no work for the server. */
const USUAL_DELAY_MS = 2_000;

const queryCache = new QueryCache({
  onError(error, query) {
    // What has been deleted, or closed to this user, must leave the screen.
    if ([403, 404].includes(statusOf(error) ?? 0)) query.setState({ data: undefined });
  },
});

export const queryClient = new QueryClient({
  queryCache,
  defaultOptions: {
    queries: {
      staleTime: 2_000,
      gcTime: 60_000,
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && statusOf(error) === 503,
    },
    // By default, a change that was made offline would be sent whenever the network returned.
    mutations: { networkMode: 'always' },
  },
});

const startedAt = new WeakMap<object, number>();
const tookMs = new WeakMap<object, number>();
queryCache.subscribe((event) => {
  if (event.type !== 'updated') return;
  const { query, action } = event as typeof event & { query: object };
  if (action.type === 'fetch') startedAt.set(query, performance.now());
  if (action.type === 'success')
    tookMs.set(query, performance.now() - (startedAt.get(query) ?? Infinity));
});

/** A `refetchInterval` that keeps a read current while its tab is in view. `useApi` and `usePaged` have it. */
export function followChanges(query: { state: Pick<Query['state'], 'error'> }): number | false {
  const status = statusOf(query.state.error) ?? 500;
  // An ended session may be taken up again, in this tab or another.
  const isRefused = status < 500 && status !== 401;
  const restMs = ((tookMs.get(query) ?? 0) - USUAL_DELAY_MS) * REST_PER_MS_OF_WORK;
  return !isRefused && Math.min(Math.max(restMs, SHORTEST_REST_MS), LONGEST_REST_MS);
}
queryClient.setQueryDefaults(['get'], { refetchInterval: followChanges });

/** Almost any change can alter a balance or a campaign's delivery, so everything is read again. */
export function refreshAll(): Promise<void> {
  // Otherwise the next page would open on its figures from before the change.
  queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  return queryClient.invalidateQueries();
}

export function recheckSession(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ME_KEY });
}
