import {
  Alert,
  Button,
  Group,
  SegmentedControl,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { asHarmless } from '../../api/harmless';
import { minuteIn } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { counted, formatCount, formatExactMoney } from '../../format/numbers';
import { AdvertiserLine } from '../../ui/advertiser-line';
import { Form, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { MoneyForm, randomCode, sendOnce, useMoneyForm } from '../../ui/money-form';
import { Facts } from '../../ui/page';
import { pathOf, type AdvertiserProps } from './account';
import { CampaignPicker } from './campaign-picker';
import { UnfinishedReversals } from './unfinished-reversals';

export const REVERSALS = '/api/v1/advertisers/{advertiser_id}/reversals';

const NOTHING_LEFT = 'There is nothing to reverse: no events match, or they were reversed before.';

type Asked = Omit<Schemas['ReverseEventsRequest'], 'reference'>;
type Values = Record<'by' | 'event_ids' | 'campaign_id' | 'from' | 'to' | 'reason', string>;

interface Preview {
  asked: Asked;
  reversal: Schemas['ReversalResponse'];
}

/** Asks which events, shows what a dry run makes of them, and only then reverses them. */
export function ReversalForm({
  advertiser,
  eventId,
}: AdvertiserProps & { eventId?: string }): ReactNode {
  const [preview, setPreview] = useState<Preview | null>(null);
  const forIds = (value: string, { by }: Values): string | null =>
    by === 'ids' ? required(value) : null;
  const forPeriod = (value: string, { by }: Values): string | null =>
    by === 'ids' ? null : required(value);
  const form = useApiForm<Values, Preview>({
    initialValues: {
      by: eventId ? 'ids' : 'days',
      event_ids: eventId ?? '',
      campaign_id: '',
      from: '',
      to: '',
      reason: '',
    },
    validate: {
      event_ids: forIds,
      campaign_id: forPeriod,
      from: forPeriod,
      to: forPeriod,
      reason: required,
    },
    submit: (values) =>
      previewReversal(advertiser, {
        ...selectionOf(values, advertiser.time_zone),
        reason: values.reason,
      }),
    onDone: setPreview,
  });
  if (preview) return <Confirmation advertiser={advertiser} {...preview} setPreview={setPreview} />;

  const { by } = form.values;
  const bound =
    by === 'days'
      ? { type: 'date' }
      : { type: 'datetime-local', description: `In ${advertiser.time_zone}` };
  return (
    <Form form={form} submitLabel="Preview" onCancel={closeDialog}>
      <AdvertiserLine id={advertiser.id} />
      <SegmentedControl
        aria-label="Which events"
        data={[
          { value: 'days', label: 'Days' },
          { value: 'minutes', label: 'Minutes' },
          { value: 'ids', label: 'Listed events' },
        ]}
        value={by}
        onChange={(chosen) => form.setValues({ by: chosen, from: '', to: '' })}
      />
      {by === 'ids' ? (
        <Textarea
          label="Event ids"
          description="One on each line."
          rows={4}
          {...form.getInputProps('event_ids')}
        />
      ) : (
        <>
          <CampaignPicker advertiserId={advertiser.id} {...form.getInputProps('campaign_id')} />
          <SimpleGrid key={by} cols={by === 'days' ? 2 : 1}>
            <TextInput label="From" {...bound} {...form.getInputProps('from')} />
            <TextInput label="To" {...bound} {...form.getInputProps('to')} />
          </SimpleGrid>
        </>
      )}
      <TextInput
        label="Reason"
        description="Events that are already invoiced get a credit note, which says this."
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}

async function previewReversal(advertiser: { id: string }, asked: Asked): Promise<Preview> {
  const body = { ...asked, reference: `preview-${randomCode(8)}`, dry_run: true };
  const call = api.POST(REVERSALS, { params: pathOf(advertiser), body });
  // A preview books nothing, so one that gets no answer leaves no doubt.
  return { asked, reversal: await bodyOf(call).catch(asHarmless('The preview could not be made')) };
}

function selectionOf(
  { by, event_ids: lines, campaign_id, from, to }: Values,
  zone: string,
): Omit<Asked, 'reason'> {
  if (by === 'days') return { campaign_id, from, to };
  if (by === 'minutes')
    return { campaign_id, from: minuteIn(zone, from).first, to: minuteIn(zone, to).last };
  const ids = lines.split('\n').map((line) => line.trim());
  return { event_ids: ids.filter(Boolean) };
}

function Confirmation({
  advertiser,
  asked,
  reversal,
  setPreview,
}: AdvertiserProps & Preview & { setPreview: (preview: Preview | null) => void }): ReactNode {
  const money = (amount: string): string => formatExactMoney(amount, reversal.currency);
  const form = useMoneyForm(
    { kind: 'reversal', advertiserId: advertiser.id },
    {
      initialValues: {},
      submit: async ({ reference }) => {
        const call = api.POST(REVERSALS, {
          params: pathOf(advertiser),
          body: { ...asked, reference, preview_token: reversal.preview_token },
        });
        const { event_count: count, returned } = await bodyOf(call);
        await sendOnce(
          call,
          `${reference} reversed ${counted(count, 'event')} and gave back ${money(returned)}`,
        );
      },
      previewAgain: async () => setPreview(await previewReversal(advertiser, asked)),
    },
  );
  const { event_count: count, amount, promo, returned, credit_note_ids: notes } = reversal;
  // The button that had the focus is gone.
  const back = (
    <Group>
      <Button variant="default" size="xs" onClick={() => setPreview(null)} autoFocus>
        Choose other events
      </Button>
    </Group>
  );
  if (count === 0)
    return (
      <Stack>
        <AdvertiserLine id={advertiser.id} />
        <UnfinishedReversals advertiser={advertiser} />
        <Alert color="yellow">{NOTHING_LEFT}</Alert>
        {back}
      </Stack>
    );
  return (
    <MoneyForm
      form={form}
      submitLabel="Reverse events"
      effect={`Reverse ${counted(count, 'event')}.`}
      danger
    >
      <UnfinishedReversals advertiser={advertiser} />
      <Facts
        facts={{
          Events: formatCount(count),
          Billed: money(amount),
          'Comes back, before tax': <strong>{money(returned)}</strong>,
          'Of that, promotional credit': toUnits(promo) > 0n ? money(promo) : null,
          'Credit notes': notes.length > 0 ? formatCount(notes.length) : null,
        }}
      />
      {toUnits(returned) < toUnits(amount) && (
        <Text size="sm">
          The invoice’s rounding or its earlier credit notes gave back the rest.
        </Text>
      )}
      {back}
    </MoneyForm>
  );
}
