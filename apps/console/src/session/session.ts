import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { statusOf } from '../api/api-error';
import { withBasePath } from '../api/base-path';
import { api, bodyOf, type Schemas } from '../api/client';
import { ME_KEY, queryClient, recheckSession, SHORTEST_REST_MS } from '../api/query-client';
import { screenOwner } from '../api/screen-owner';

export type Me = Schemas['MeResponse'];

export const MeContext = createContext<Me | null>(null);

/** Null when nobody is signed in. */
export function useSession(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ME_KEY,
    queryFn: () =>
      bodyOf(api.GET('/api/v1/me')).catch((error: unknown) => {
        if (statusOf(error) === 401) return null;
        throw error;
      }),
    // However slow the last answer was, a change of access must clear the screen soon.
    refetchInterval: SHORTEST_REST_MS,
  });
}

/** A full page load, so that none of the last user's data stays in memory. */
export function startOver(): void {
  location.replace(withBasePath('/'));
}

const otherTabs = new BroadcastChannel(`session ${withBasePath('/')}`);
otherTabs.onmessage = ({ data }) => {
  if (data === 'signed in') void recheckSession();
  else if (screenOwner()) startOver();
};

export function noteSignIn(me: Me): void {
  queryClient.setQueryData(ME_KEY, me);
  otherTabs.postMessage('signed in');
}

export async function signOut(): Promise<void> {
  await api.DELETE('/api/v1/session').catch((error: unknown) => {
    // The session has ended already, which is what was asked for.
    if (statusOf(error) !== 401) throw error;
  });
  otherTabs.postMessage('signed out');
  startOver();
}

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('This page needs somebody to be signed in');
  return me;
}

export interface Permissions {
  /** One of the operator's own people, who is not limited to one advertiser. */
  readonly seeAll: boolean;
  readonly editCampaigns: boolean;
  readonly deleteCampaigns: boolean;
  /** Suspending campaigns and advertisers, and lifting a suspension. */
  readonly suspend: boolean;
  readonly editAdvertisers: boolean;
  readonly editRateCard: boolean;
  /** Payments, credit, fees, reversals, invoice runs and the seller. */
  readonly moveMoney: boolean;
  /** Its own advertiser's address and billing email. */
  readonly editOwnDetails: boolean;
  /** Paying for its own advertiser, and consenting to automatic top-up. */
  readonly payByCard: boolean;
  /** Users, keys and webhooks. */
  readonly administer: boolean;
}

/** Decides only what is offered. The API decides what is allowed. */
export function useMay(): Permissions {
  const { role, advertiser_id: ownAdvertiserId } = useMe();
  const manages = role === 'admin' || role === 'manager';
  return {
    seeAll: ownAdvertiserId === null,
    editCampaigns: manages,
    deleteCampaigns: manages && ownAdvertiserId === null,
    suspend: manages && ownAdvertiserId === null,
    editAdvertisers: manages && ownAdvertiserId === null,
    editRateCard: manages && ownAdvertiserId === null,
    moveMoney: role === 'admin' || role === 'finance',
    editOwnDetails: manages && ownAdvertiserId !== null,
    payByCard: manages && ownAdvertiserId !== null,
    administer: role === 'admin',
  };
}
