import type { ReactNode } from 'react';
import { api, bodyOf, useApi, type Schemas } from '../../api/client';
import { NamePicker, type PickerProps } from '../../ui/name-picker';
import type { Choice, ChoiceSource } from '../../ui/use-name-search';

const SOURCE: ChoiceSource = {
  key: ['actors'],
  read: async (query) => {
    const page = await bodyOf(api.GET('/api/v1/activity/actors', { params: { query } }));
    return { choices: page.data.map(toChoice), next: page.next_cursor };
  },
};

function toChoice({ actor, name }: Schemas['ActorResponse']): Choice {
  const kind = actor.startsWith('key:') ? 'API key' : 'User';
  const hasId = actor !== 'key:configured';
  return { id: actor, name, detail: hasId ? `${kind} · id …${actor.slice(-6)}` : kind };
}

/** Picks a user or key that is in the audit trail, even one that has been removed. */
export function ActorPicker(props: PickerProps): ReactNode {
  const params = { query: { actor: props.value ?? '' } };
  const found = useApi('get', '/api/v1/activity/actors', { params }, { enabled: !!props.value });
  const chosen = found.data?.data[0];
  return (
    <NamePicker noun="user or key" source={SOURCE} chosen={chosen && toChoice(chosen)} {...props} />
  );
}
