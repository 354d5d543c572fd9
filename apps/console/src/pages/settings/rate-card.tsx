import { Button, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, useApi, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { toUnits } from '../../format/decimal';
import { currencyName } from '../../format/names';
import { formatExactMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { Form, required, useApiForm } from '../../ui/api-form';
import { confirm } from '../../ui/confirm';
import { DataTable } from '../../ui/data-table';
import { closeDialog, openDialog } from '../../ui/dialog';
import { MoneyInput } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { CurrencySelect } from '../../ui/place-fields';
import { RowMenu } from '../../ui/row-menu';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';

type Floor = Schemas['FloorResponse'];

const PATH = '/api/v1/rate-card/{currency}/{pricing_model}';
const MODELS: Record<Floor['pricing_model'], string> = {
  cpm: 'Per 1,000 impressions',
  cpc: 'Per click',
  cpa: 'Per conversion',
};

export function RateCard(): ReactNode {
  const may = useMay();
  const query = useApi('get', '/api/v1/rate-card');
  const remove = useAction(
    ({ currency, pricing_model }: Floor) =>
      api.DELETE(PATH, { params: { path: { currency, pricing_model } } }),
    { done: 'Rate removed' },
  );
  const askToRemove = (floor: Floor): void =>
    confirm({
      title: `Remove the lowest ${nameOf(floor)} rate?`,
      text: 'Advertisers can then no longer set such rates themselves. Campaigns keep the rates that they have.',
      action: 'Remove rate',
      onConfirm: () => remove.mutate(floor),
    });
  const edit = (floor?: Floor): void =>
    openDialog('Set a lowest rate', <FloorForm floor={floor} />);
  return (
    <Panel
      title="Rate card"
      description="The lowest rates that advertisers may set for themselves."
      actions={may.editRateCard && <Button onClick={() => edit()}>Add rate</Button>}
    >
      <Loaded query={query}>
        {({ floors }) => (
          <DataTable
            label="Rate card"
            rows={floors}
            columns={[
              {
                header: 'Rate',
                cell: (row) => <TwoLines below={MODELS[row.pricing_model]}>{nameOf(row)}</TwoLines>,
              },
              { header: 'Currency', from: 'sm', cell: (row) => currencyName(row.currency) },
              {
                header: 'Lowest',
                numeric: true,
                cell: (row) => formatExactMoney(row.rate, row.currency),
              },
              may.editRateCard && {
                header: 'Actions',
                hideHeader: true,
                width: 48,
                cell: (row) => (
                  <RowMenu
                    name={nameOf(row)}
                    actions={[
                      { label: 'Change', run: () => edit(row) },
                      { label: 'Remove', danger: true, run: () => askToRemove(row) },
                    ]}
                  />
                ),
              },
            ]}
            empty={
              <Empty title="No rates yet">
                Advertisers cannot create campaigns themselves until their currency has one.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Panel>
  );
}

function nameOf({ currency, pricing_model: model }: Floor): string {
  return `${currency} ${model.toUpperCase()}`;
}

function FloorForm({ floor }: { floor?: Floor }): ReactNode {
  const initialValues: Floor = floor ?? { currency: '', pricing_model: 'cpc', rate: '' };
  const form = useApiForm({
    initialValues,
    validate: { currency: required, rate: required },
    ask: async (typed) => {
      const { floors } = await bodyOf(api.GET('/api/v1/rate-card'));
      const present = floors.find((each) => nameOf(each) === nameOf(typed));
      return [
        present &&
          present.rate !== floor?.rate &&
          toUnits(present.rate) !== toUnits(typed.rate) &&
          `The lowest ${nameOf(present)} rate is ${formatExactMoney(present.rate, present.currency)} now. Replace it?`,
      ];
    },
    submit: ({ rate, ...path }) => api.PUT(PATH, { params: { path }, body: { rate } }),
    done: 'Rate saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save rate" onCancel={closeDialog}>
      <CurrencySelect disabled={!!floor} {...form.getInputProps('currency')} />
      <Select
        label="Pricing"
        disabled={!!floor}
        data={Object.entries(MODELS).map(([value, label]) => ({ value, label }))}
        {...form.getInputProps('pricing_model')}
      />
      <MoneyInput
        label="Lowest rate"
        currency={form.values.currency}
        {...form.getInputProps('rate')}
      />
    </Form>
  );
}
