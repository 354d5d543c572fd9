import { useNavigate } from 'react-router';
import { messageOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { notifyFailed } from '../../api/use-action';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatDate, today } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import {
  orNull,
  required,
  useApiForm,
  useEditForm,
  type ApiForm,
  type ApiFormOptions,
} from '../../ui/api-form';
import { saveItems, type Selected } from '../items/item';
import type { Campaign, PricingModel } from './campaign';

type TextField =
  | 'advertiser_id'
  | 'name'
  | 'rate'
  | 'budget_total'
  | 'budget_daily'
  | 'starts_on'
  | 'ends_on'
  | 'landing_url'
  | 'purchase_order'
  | 'external_id';
export type CampaignValues = Record<TextField, string> &
  Pick<Campaign, 'pricing_model' | 'pacing' | 'all_items'>;

const RULES: Pick<ApiFormOptions<CampaignValues, Campaign>, 'validate' | 'conflicts'> = {
  validate: {
    advertiser_id: required,
    name: required,
    rate: required,
    budget_total: (total, { budget_daily: daily }) =>
      orNull(total + daily) ? null : 'A campaign needs a budget.',
  },
  conflicts: { budget_below_spend: 'budget_total', external_id_taken: 'external_id' },
};

export function useNewCampaignForm(
  advertiserId: string,
  model: PricingModel,
  selected: Selected,
): ApiForm<CampaignValues> {
  const navigate = useNavigate();
  const { seeAll } = useMay();
  // The campaign exists by now, so a failure must lead to its page, where items can be added.
  const addItems = async (campaign: Campaign): Promise<Campaign> => {
    if (selected.size === 0 || campaign.all_items) return campaign;
    await saveItems(campaign.id, selected).catch((error: unknown) =>
      notifyFailed(new Error(`The campaign has no items yet. ${messageOf(error)}`)),
    );
    return campaign;
  };
  return useApiForm<CampaignValues, Campaign>({
    ...RULES,
    initialValues: toValues({ advertiser_id: advertiserId, pricing_model: model }),
    submit: (values, { header }) => {
      // Only the operator may send an external id.
      const body = { ...toBody(values), ...(!seeAll && { external_id: undefined }) };
      return bodyOf(api.POST('/api/v1/campaigns', { params: { header }, body })).then(addItems);
    },
    done: 'Campaign created.',
    onDone: ({ id }) => navigate(`/campaigns/${id}`, { replace: true }),
  });
}

export function useEditCampaignForm(campaign: Campaign): ApiForm<CampaignValues> {
  const navigate = useNavigate();
  const zone = useAdvertiser(campaign.advertiser_id)?.time_zone;
  const path = { id: campaign.id };
  const read = (): Promise<Campaign> =>
    bodyOf(api.GET('/api/v1/campaigns/{id}', { params: { path } }));
  return useEditForm({
    ...RULES,
    record: campaign,
    read,
    toValues,
    toBody,
    // Today's spend has moved on since the form opened.
    ask: async (values) => questionsAbout(values, await read(), today(zone)),
    save: (body, header) =>
      bodyOf(api.PATCH('/api/v1/campaigns/{id}', { params: { path, header }, body })),
    done: 'Campaign saved.',
    onDone: ({ id }) => navigate(`/campaigns/${id}`, { replace: true }),
  });
}

/** About changes that start or stop the campaign at once. */
function questionsAbout(
  values: CampaignValues,
  campaign: Campaign,
  day: string,
): (string | false)[] {
  const { starts_on: first, ends_on: last, budget_daily: daily } = values;
  const isDailyCut =
    daily !== '' &&
    (campaign.budget_daily === null || toUnits(daily) < toUnits(campaign.budget_daily));
  return [
    first === '' &&
      campaign.starts_on > day &&
      `Without a first day, the campaign starts now instead of on ${formatDate(campaign.starts_on)}. Is that right?`,
    last !== '' &&
      last < day &&
      (campaign.ends_on ?? day) >= day &&
      `The last day, ${formatDate(last)}, is over, so the campaign ends now. Is that right?`,
    isDailyCut &&
      toUnits(daily) < toUnits(campaign.spend_today) &&
      `${formatMoney(campaign.spend_today, campaign.currency)} is already spent today, which is more than this daily budget. The campaign stops until midnight, and that spend stays billed. Is that right?`,
  ];
}

function toValues(
  campaign: Pick<Campaign, 'advertiser_id' | 'pricing_model'> & Partial<Campaign>,
): CampaignValues {
  return {
    advertiser_id: campaign.advertiser_id,
    name: campaign.name ?? '',
    pricing_model: campaign.pricing_model,
    rate: campaign.rate ?? '',
    budget_total: campaign.budget_total ?? '',
    budget_daily: campaign.budget_daily ?? '',
    starts_on: campaign.starts_on ?? '',
    ends_on: campaign.ends_on ?? '',
    pacing: campaign.pacing ?? 'asap',
    landing_url: campaign.landing_url ?? '',
    purchase_order: campaign.purchase_order ?? '',
    external_id: campaign.external_id ?? '',
    all_items: campaign.all_items ?? false,
  };
}

function toBody(
  values: CampaignValues,
): Schemas['CreateCampaignRequest'] &
  Pick<CampaignValues, 'advertiser_id' | 'pacing' | 'all_items'> {
  return {
    ...values,
    budget_total: orNull(values.budget_total),
    budget_daily: orNull(values.budget_daily),
    starts_on: orNull(values.starts_on),
    ends_on: orNull(values.ends_on),
    landing_url: orNull(values.landing_url),
    purchase_order: orNull(values.purchase_order),
    external_id: orNull(values.external_id),
  };
}
