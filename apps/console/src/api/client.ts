import createClient from 'openapi-fetch';
import createHooks from 'openapi-react-query';
import type { components, paths } from '../../../../.generated/api';
import { ApiError } from './api-error';
import { BASE_PATH } from './base-path';
import { recheckSession } from './query-client';
import { screenOwner } from './screen-owner';

export type Schemas = components['schemas'];

const ME_PATH = '/api/v1/me';

/** Throws an `ApiError` for every answer that is not a success. */
export const api = createClient<paths, 'application/json'>({ baseUrl: BASE_PATH });
api.use({
  onRequest({ request, schemaPath }) {
    // All tabs share the cookie, so the server is told whose screen this is, and refuses anybody else.
    const owner = screenOwner();
    if (owner && schemaPath !== ME_PATH) request.headers.set('Adtill-Expected-User', owner);
  },
  async onResponse({ request, response, schemaPath }) {
    if (response.status === 401 && schemaPath !== ME_PATH) void recheckSession();
    if (!response.ok) throw await ApiError.from(response, request);
  },
  onError: ({ request, error }) => ApiError.unreachable(error, request),
});

/** Reads that follow changes: `useApi('get', '/api/v1/campaigns/{id}', { params: { path: { id } } })`. */
export const { useQuery: useApi } = createHooks(api);

/** The body of a call that has one. */
export async function bodyOf<Body>(call: Promise<{ data?: Body }>): Promise<Body> {
  const { data } = await call;
  if (data === undefined) throw new Error('Adtill’s answer was empty');
  return data;
}

/** Makes an edit fail if somebody else has edited since `version` was read. */
export function ifMatch({ version }: { version: number }): { 'If-Match': string } {
  return { 'If-Match': `"${version}"` };
}
