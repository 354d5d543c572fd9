import { Alert, Button, Checkbox, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, useApi, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { formatInstant } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { AdvertiserLine } from '../../ui/advertiser-line';
import { Form, required, useApiForm } from '../../ui/api-form';
import { closeDialog, openDialog } from '../../ui/dialog';
import { isHeldBy } from '../../ui/edits';
import { MoneyInput } from '../../ui/inputs';
import { Facts, Panel } from '../../ui/page';
import { singleClick } from '../../ui/single-click';
import { Loaded } from '../../ui/states';
import { pathOf } from '../advertisers/account';

type AutoTopUp = Schemas['AutoTopUpResponse'];

const PATH = '/api/v1/advertisers/{advertiser_id}/auto-top-up';

const WAITING = {
  other_address:
    'It was agreed at another web address, so the card is not charged. Press Change to agree to it here.',
  suspended: 'The card is not charged while the account is suspended.',
  unspent:
    'The last top-up left funds below the line. The next one waits until half of it is spent. If funds are still lacking, add them by hand.',
  monthly_limit:
    'Another top-up would pass the monthly limit. They go on next month, or with a higher limit.',
  daily_limit:
    'There were ten top-ups in the last 24 hours, which is the most. A higher amount needs fewer.',
};

interface Props {
  advertiserId: string;
  /** The saved card's name. */
  card: string;
}

export function AutoTopUpPanel({ advertiserId, card }: Props): ReactNode {
  const may = useMay();
  const params = pathOf({ id: advertiserId });
  const query = useApi('get', PATH, { params });
  const turnOff = useAction(() => api.DELETE(PATH, { params }), {
    done: 'Automatic top-up is off',
  });
  const present = query.data;
  const actions = present && (
    <>
      {present.status !== 'off' && (may.payByCard || may.moveMoney) && (
        <Button
          variant="default"
          loading={turnOff.isPending}
          onClick={singleClick(() => turnOff.mutate())}
        >
          Turn off
        </Button>
      )}
      {may.payByCard && (
        <Button
          onClick={() =>
            openDialog(
              'Automatic top-up',
              <ConsentForm advertiserId={advertiserId} card={card} present={present} />,
            )
          }
        >
          {{ off: 'Set up', on: 'Change', stopped: 'Turn on again' }[present.status]}
        </Button>
      )}
    </>
  );
  return (
    <Panel
      title="Automatic top-up"
      description="Charges the saved card when funds run low."
      actions={actions}
    >
      <Loaded query={query} rows={2}>
        {(topUp) => <Terms topUp={topUp} />}
      </Loaded>
    </Panel>
  );
}

function Terms({ topUp }: { topUp: AutoTopUp }): ReactNode {
  if (topUp.status === 'off') return <Text size="sm">It is off, so the card is not charged.</Text>;
  const money = (amount: string | null): string | null =>
    amount && formatMoney(amount, topUp.currency);
  return (
    <Stack>
      {topUp.status === 'stopped' && (
        <Alert role="status" color="red" title="Automatic top-up has stopped">
          {topUp.stop_message} The card is not charged until this is turned on again.
        </Alert>
      )}
      {topUp.waiting && (
        <Alert role="status" color="yellow">
          {WAITING[topUp.waiting]}
        </Alert>
      )}
      <Facts
        facts={{
          'When funds are below': money(topUp.below),
          Charge: money(topUp.amount),
          'This month': `${money(topUp.charged_this_month)} of ${money(topUp.monthly_limit)}`,
          Agreed:
            topUp.consented_at &&
            `${formatInstant(topUp.consented_at)} by ${topUp.consented_by_name}`,
        }}
      />
    </Stack>
  );
}

function termsInWords({
  status,
  below,
  amount,
  monthly_limit: limit,
  currency,
}: AutoTopUp): string {
  const money = (value: string | null): string => formatMoney(value ?? '0', currency);
  return status === 'on'
    ? `it now charges ${money(amount)} below ${money(below)}, up to ${money(limit)} a month`
    : `it is ${status} now`;
}

function ConsentForm({ advertiserId, card, present }: Props & { present: AutoTopUp }): ReactNode {
  const params = pathOf({ id: advertiserId });
  const form = useApiForm({
    initialValues: {
      below: present.below ?? '',
      amount: present.amount ?? '',
      monthly_limit: present.monthly_limit ?? '',
      agrees: false,
    },
    validate: {
      below: required,
      amount: required,
      monthly_limit: required,
      agrees: (agrees) => (agrees ? null : 'The card is charged only if you agree.'),
    },
    // The terms are sent whole, and would undo what a colleague has done since.
    ask: async ({ below, amount, monthly_limit }) => {
      const now = await bodyOf(api.GET(PATH, { params }));
      return [
        termsInWords(now) !== termsInWords(present) &&
          !isHeldBy(now, { status: 'on', below, amount, monthly_limit }) &&
          `Automatic top-up has changed since you opened this: ${termsInWords(now)}. Replace that?`,
      ];
    },
    submit: ({ below, amount, monthly_limit }) =>
      api.PUT(PATH, { params, body: { below, amount, monthly_limit } }),
    done: 'Automatic top-up is on',
    onDone: closeDialog,
  });
  const money = { currency: present.currency, required: true };
  return (
    <Form form={form} submitLabel="Turn on" onCancel={closeDialog}>
      <AdvertiserLine id={advertiserId} />
      <MoneyInput
        label="When funds are below"
        description="If they already are, the card is charged now."
        data-autofocus
        {...money}
        {...form.getInputProps('below')}
      />
      <MoneyInput label="Charge" {...money} {...form.getInputProps('amount')} />
      <MoneyInput label="Monthly limit" {...money} {...form.getInputProps('monthly_limit')} />
      <Checkbox
        label={`I agree that ${card}, or a card saved in its place, is charged this amount whenever funds are below this line, up to the monthly limit, until I or a colleague turn this off.`}
        {...form.getInputProps('agrees', { type: 'checkbox' })}
      />
    </Form>
  );
}
