import { api, bodyOf, type Schemas } from '../../api/client';
import { pathOf, type Account } from './account';

const PATH = '/api/v1/advertisers/{advertiser_id}/account';

interface AccountEditing {
  record: Account;
  read: () => Promise<Account>;
  save: (body: Schemas['ChangeAccountRequest'], header: { 'If-Match': string }) => Promise<Account>;
}

/** What `useEditForm` needs to read and save an account. */
export function editing(account: Account): AccountEditing {
  const params = pathOf({ id: account.advertiser_id });
  return {
    record: account,
    read: () => bodyOf(api.GET(PATH, { params })),
    save: (body, header) => bodyOf(api.PATCH(PATH, { params: { ...params, header }, body })),
  };
}
