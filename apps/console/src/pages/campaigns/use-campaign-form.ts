import { useState } from 'react';
import { useNavigate } from 'react-router';
import { uuidv7 } from 'uuidv7';
import { messageOf } from '../../api/api-error';
import { api, bodyOf, ifMatch } from '../../api/client';
import { notifyFailed } from '../../api/use-action';
import { typedAmount } from '../../format/numbers';
import { useMay } from '../../session/session';
import { orNull, required, useApiForm, type ApiForm } from '../../ui/api-form';
import { saveItems, type Selected } from '../items/item';
import type { Campaign } from './campaign';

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

export function useCampaignForm(
  editing: Campaign | undefined,
  /** The items of a new campaign. */
  selected: Selected,
  advertiserId = '',
): ApiForm<CampaignValues> {
  const navigate = useNavigate();
  const { seeAll } = useMay();
  // Both are fixed when the form opens. The version keeps it from overwriting another person's
  // edit, and the idempotency key keeps a repeated send from making two campaigns.
  const [opened] = useState(editing);
  const [idempotencyKey] = useState(uuidv7);

  const save = (values: CampaignValues): Promise<Campaign> => {
    const body = {
      ...values,
      rate: typedAmount(values.rate),
      budget_total: orNull(typedAmount(values.budget_total)),
      budget_daily: orNull(typedAmount(values.budget_daily)),
      starts_on: orNull(values.starts_on),
      ends_on: orNull(values.ends_on),
      landing_url: orNull(values.landing_url),
      purchase_order: orNull(values.purchase_order),
      // Only the operator may send an external id, and PATCH keeps what is left out.
      external_id: seeAll ? orNull(values.external_id) : undefined,
    };
    return bodyOf(
      opened
        ? api.PATCH('/api/v1/campaigns/{id}', {
            params: { path: { id: opened.id }, header: ifMatch(opened) },
            body,
          })
        : api.POST('/api/v1/campaigns', {
            params: { header: { 'Idempotency-Key': idempotencyKey } },
            body,
          }),
    );
  };

  // The campaign exists by now, so a failure must lead to its page, where items can be added.
  const addItems = async (campaign: Campaign): Promise<Campaign> => {
    if (selected.size === 0 || campaign.all_items) return campaign;
    await saveItems(campaign.id, selected).catch((error: unknown) =>
      notifyFailed(new Error(`The campaign has no items yet. ${messageOf(error)}`)),
    );
    return campaign;
  };

  return useApiForm<CampaignValues, Campaign>({
    initialValues: {
      advertiser_id: opened?.advertiser_id ?? advertiserId,
      name: opened?.name ?? '',
      pricing_model: opened?.pricing_model ?? 'cpc',
      rate: opened?.rate ?? '',
      budget_total: opened?.budget_total ?? '',
      budget_daily: opened?.budget_daily ?? '',
      starts_on: opened?.starts_on ?? '',
      ends_on: opened?.ends_on ?? '',
      pacing: opened?.pacing ?? 'asap',
      landing_url: opened?.landing_url ?? '',
      purchase_order: opened?.purchase_order ?? '',
      external_id: opened?.external_id ?? '',
      all_items: opened?.all_items ?? false,
    },
    validate: {
      advertiser_id: required,
      name: required,
      rate: required,
      budget_total: (total, { budget_daily: daily }) =>
        orNull(total + daily) ? null : 'A campaign needs a budget.',
    },
    conflicts: { budget_below_spend: 'budget_total', external_id_taken: 'external_id' },
    submit: (values) => save(values).then(addItems),
    done: opened ? 'Campaign saved.' : 'Campaign created.',
    onDone: ({ id }) => navigate(`/campaigns/${id}`, { replace: true }),
  });
}
