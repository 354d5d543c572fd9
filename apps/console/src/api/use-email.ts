import { useApi } from './client';

/** Undefined while it is not known. */
export function useEmailIsOn(): boolean | undefined {
  return useApi('get', '/api/v1/emails/settings').data?.enabled;
}
