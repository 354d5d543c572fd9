import type { ReactNode } from 'react';
import { statusOf } from '../../api/api-error';
import { api, bodyOf, useApi } from '../../api/client';
import { formatDate } from '../../format/dates';
import { shortId } from '../../format/names';
import { NamePicker, type PickerProps } from '../../ui/name-picker';
import type { Choice, ChoiceSource } from '../../ui/use-name-search';
import type { Campaign } from '../campaigns/campaign';

interface CampaignPickerProps extends PickerProps {
  /** Without one, it picks among all advertisers' campaigns. */
  advertiserId: string | undefined;
  /** Shown if the chosen campaign has been deleted. */
  lastName?: string | null;
}

function toChoice(campaign: Campaign, advertiserName?: string): Choice {
  const detail = [advertiserName, `From ${formatDate(campaign.starts_on)}`, shortId(campaign)]
    .filter(Boolean)
    .join(' · ');
  return { id: campaign.id, name: campaign.name, detail };
}

async function advertiserNamesOf(campaigns: readonly Campaign[]): Promise<Map<string, string>> {
  if (campaigns.length === 0) return new Map();
  const ids = [...new Set(campaigns.map(({ advertiser_id: id }) => id))];
  const query = { ids: ids.join(), limit: ids.length };
  const { data } = await bodyOf(api.GET('/api/v1/advertisers', { params: { query } }));
  return new Map(data.map(({ id, name }) => [id, name]));
}

export function CampaignPicker({
  advertiserId,
  lastName,
  ...props
}: CampaignPickerProps): ReactNode {
  const { data: chosen, error } = useApi(
    'get',
    '/api/v1/campaigns/{id}',
    { params: { path: { id: props.value ?? '' } } },
    { enabled: !!props.value },
  );
  const deleted =
    props.value && statusOf(error) === 404
      ? { id: props.value, name: `${lastName ?? 'A campaign'} (deleted)`, detail: '' }
      : undefined;
  const source: ChoiceSource = {
    key: ['campaigns', advertiserId],
    read: async (search) => {
      const query = { ...search, advertiser_id: advertiserId };
      const page = await bodyOf(api.GET('/api/v1/campaigns', { params: { query } }));
      const names = await advertiserNamesOf(advertiserId ? [] : page.data);
      const choices = page.data.map((each) => toChoice(each, names.get(each.advertiser_id)));
      return { choices, next: page.next_cursor };
    },
  };
  return (
    <NamePicker
      label="Campaign"
      noun="campaign"
      source={source}
      chosen={deleted ?? (chosen && toChoice(chosen))}
      {...props}
    />
  );
}
