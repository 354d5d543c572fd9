import type { ReactNode } from 'react';
import { api, bodyOf, useApi } from '../../api/client';
import { formatDate } from '../../format/dates';
import { shortId } from '../../format/names';
import { NamePicker, type PickerProps } from '../../ui/name-picker';
import type { Choice, ChoiceSource } from '../../ui/use-name-search';
import type { Campaign } from '../campaigns/campaign';

function toChoice(campaign: Campaign): Choice {
  const detail = `From ${formatDate(campaign.starts_on)} · ${shortId(campaign)}`;
  return { id: campaign.id, name: campaign.name, detail };
}

export function CampaignPicker({
  advertiserId,
  ...props
}: PickerProps & { advertiserId: string }): ReactNode {
  const chosen = useApi(
    'get',
    '/api/v1/campaigns/{id}',
    { params: { path: { id: props.value ?? '' } } },
    { enabled: !!props.value },
  ).data;
  const source: ChoiceSource = {
    key: ['campaigns', advertiserId],
    read: async (search) => {
      const query = { ...search, advertiser_id: advertiserId };
      const page = await bodyOf(api.GET('/api/v1/campaigns', { params: { query } }));
      return { choices: page.data.map(toChoice), next: page.next_cursor };
    },
  };
  return (
    <NamePicker
      label="Campaign"
      noun="campaign"
      source={source}
      chosen={chosen && toChoice(chosen)}
      {...props}
    />
  );
}
