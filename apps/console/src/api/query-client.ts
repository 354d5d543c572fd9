import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { statusOf } from './api-error';

export const ME_KEY = ['me'];

function noticeLostSession(error: unknown): void {
  if (statusOf(error) === 401) queryClient.setQueryData(ME_KEY, null);
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeLostSession }),
  mutationCache: new MutationCache({ onError: noticeLostSession }),
  defaultOptions: {
    queries: {
      staleTime: 10_000,
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && statusOf(error) === 503,
    },
    // By default, a change that was made offline would be sent whenever the network returned.
    mutations: { networkMode: 'always' },
  },
});

/** Almost any change can alter a balance or a campaign's delivery, so everything is read again. */
export function refreshAll(): Promise<void> {
  return queryClient.invalidateQueries();
}
