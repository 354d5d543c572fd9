import createClient from 'openapi-fetch';
import createHooks from 'openapi-react-query';
import type { components, paths } from '../../../../.generated/api';
import { ApiError } from './api-error';

export type Schemas = components['schemas'];

/** Throws an `ApiError` for every answer that is not a success. */
export const api = createClient<paths, 'application/json'>();
api.use({
  async onResponse({ request, response }) {
    if (!response.ok) throw await ApiError.from(response, request);
  },
  onError: ({ request, error }) => ApiError.unreachable(error, request),
});

/** Cached reads: `useApi('get', '/api/v1/campaigns/{id}', { params: { path: { id } } })`. */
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
