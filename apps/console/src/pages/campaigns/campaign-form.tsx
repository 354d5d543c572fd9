import { Box, Checkbox, Divider, Select, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAdvertiser } from '../../api/use-advertisers';
import { useMay, useMe } from '../../session/session';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { Form, type ApiForm } from '../../ui/api-form';
import { DateField, MoneyInput } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { useFilters } from '../../ui/use-filters';
import { AdvertiserItems } from '../items/advertiser-items';
import { NOTHING, useHasItems } from '../items/item';
import type { ItemSelection } from '../items/item-list';
import { formatRate, PRICED_PER, type Campaign, type PricingModel } from './campaign';
import { useEditCampaignForm, useNewCampaignForm, type CampaignValues } from './use-campaign-form';
import { useFloor } from './use-floor';

const MODELS = Object.entries(PRICED_PER).map(([value, per]) => ({
  value,
  label: `Per ${per} (${value.toUpperCase()})`,
}));
const PACINGS = [
  { value: 'asap', label: 'As fast as possible' },
  { value: 'even', label: 'Evenly' },
];
const PAIR = { base: 1, xs: 2 };

export function NewCampaignForm({ model = 'cpc' }: { model?: PricingModel }): ReactNode {
  const { advertiser_id: ownAdvertiserId } = useMe();
  const [{ advertiser: suggested }] = useFilters('advertiser');
  const [selected, setSelected] = useState(NOTHING);
  const form = useNewCampaignForm(ownAdvertiserId ?? suggested ?? '', model, selected);
  form.watch('advertiser_id', () => setSelected(NOTHING));
  return <CampaignForm form={form} selection={{ value: selected, onChange: setSelected }} />;
}

export function EditCampaignForm({ campaign }: { campaign: Campaign }): ReactNode {
  return <CampaignForm form={useEditCampaignForm(campaign)} editing={campaign} />;
}

interface CampaignFormProps {
  form: ApiForm<CampaignValues>;
  editing?: Campaign;
  /** The items of a new campaign. */
  selection?: ItemSelection;
}

function CampaignForm({ form, editing, selection }: CampaignFormProps): ReactNode {
  const navigate = useNavigate();
  const { advertiser_id: ownAdvertiserId } = useMe();
  const [{ focus }] = useFilters('focus');
  const hasItems = useHasItems(form.values.advertiser_id);
  const advertiser = useAdvertiser(form.values.advertiser_id);
  const currency = advertiser?.currency;
  const field = (name: keyof CampaignValues): object => ({
    ...form.getInputProps(name),
    autoFocus: name === focus,
  });
  return (
    <Box maw={720}>
      <Panel>
        <Form
          form={form}
          submitLabel={editing ? 'Save changes' : 'Create campaign'}
          onCancel={() => navigate(editing ? `/campaigns/${editing.id}` : '/campaigns')}
        >
          {!ownAdvertiserId && !editing && (
            <AdvertiserPicker
              label="Advertiser"
              placeholder="Search by name"
              required
              {...field('advertiser_id')}
            />
          )}
          <TextInput label="Name" required {...field('name')} />
          <Pricing form={form} currency={currency} isNew={!editing} />
          {(hasItems || editing?.all_items) && (
            <>
              <Divider my={4} />
              <Checkbox
                label="Promote all items"
                description="New ones too. Each item bids the rate, until you set its bid on the campaign’s page."
                {...form.getInputProps('all_items', { type: 'checkbox' })}
              />
              {selection && !form.values.all_items && (
                <AdvertiserItems advertiserId={form.values.advertiser_id} selection={selection} />
              )}
            </>
          )}
          <Divider my={4} />
          <SimpleGrid cols={PAIR}>
            <MoneyInput
              label="Total budget"
              description="Set this, a daily budget or both."
              currency={currency}
              {...field('budget_total')}
            />
            <MoneyInput label="Daily budget" currency={currency} {...field('budget_daily')} />
            <DateField
              label="First day"
              description={editing ? undefined : 'Leave it empty to start today.'}
              {...field('starts_on')}
            />
            <DateField
              label="Last day"
              description={advertiser && `Days are those of ${advertiser.time_zone}.`}
              {...field('ends_on')}
            />
          </SimpleGrid>
          <Select
            label="Pacing"
            description="Even pacing spreads a daily budget over the day, and a total one up to the last day."
            data={PACINGS}
            {...field('pacing')}
          />
          <Divider my={4} />
          <TextInput
            label="Landing page"
            type="url"
            placeholder="https://"
            description={hasItems && 'Not needed for items, which lead to their own pages.'}
            {...field('landing_url')}
          />
          <SimpleGrid cols={PAIR}>
            <TextInput
              label="Purchase order"
              description="Shown on invoices."
              {...field('purchase_order')}
            />
            {!ownAdvertiserId && (
              <TextInput
                label="External id"
                description="Its id in your own system."
                {...field('external_id')}
              />
            )}
          </SimpleGrid>
        </Form>
      </Panel>
    </Box>
  );
}

function Pricing({
  form,
  currency,
  isNew,
}: {
  form: ApiForm<CampaignValues>;
  currency?: string;
  isNew: boolean;
}): ReactNode {
  const { seeAll } = useMay();
  const model = form.values.pricing_model;
  const floor = useFloor(currency, model);
  const isClosed = !seeAll && floor === null;
  const hint = floor
    ? `The rate card starts at ${formatRate(floor)}.`
    : `The price, or highest bid, per ${PRICED_PER[model]}.`;
  return (
    <SimpleGrid cols={PAIR}>
      <Select
        label="Pricing"
        description="Cannot be changed later."
        data={MODELS}
        readOnly={!isNew}
        variant={isNew ? 'default' : 'filled'}
        {...form.getInputProps('pricing_model')}
      />
      <MoneyInput
        label="Rate"
        required
        currency={currency}
        readOnly={isClosed && !isNew}
        description={
          isClosed
            ? 'This pricing is not on the rate card, so only your contact can set its rate.'
            : hint
        }
        {...form.getInputProps('rate')}
      />
    </SimpleGrid>
  );
}
