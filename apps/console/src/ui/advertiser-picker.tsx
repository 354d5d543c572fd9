import type { ReactNode } from 'react';
import { statusOf } from '../api/api-error';
import { api, bodyOf } from '../api/client';
import { useAdvertiserQuery, type Advertiser } from '../api/use-advertisers';
import { countryName, shortId } from '../format/names';
import { NamePicker, type PickerProps } from './name-picker';
import type { Choice, ChoiceSource } from './use-name-search';

const SOURCE: ChoiceSource = {
  key: ['advertisers'],
  read: async (query) => {
    const page = await bodyOf(api.GET('/api/v1/advertisers', { params: { query } }));
    return { choices: page.data.map(toChoice), next: page.next_cursor };
  },
};

/** Tells an advertiser from another of the same name. */
export function advertiserDetail(advertiser: Advertiser): string {
  return `${countryName(advertiser.country)} · ${advertiser.currency} · ${shortId(advertiser)}`;
}

function toChoice(advertiser: Advertiser): Choice {
  return { id: advertiser.id, name: advertiser.name, detail: advertiserDetail(advertiser) };
}

export function AdvertiserPicker(props: PickerProps): ReactNode {
  const { data, error } = useAdvertiserQuery(props.value);
  const deleted =
    props.value && statusOf(error) === 404
      ? { id: props.value, name: 'A deleted advertiser', detail: '' }
      : undefined;
  return (
    <NamePicker
      noun="advertiser"
      source={SOURCE}
      chosen={data ? toChoice(data) : deleted}
      {...props}
    />
  );
}
