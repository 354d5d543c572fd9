import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { Form, orNull, useApiForm } from '../../ui/api-form';
import { confirm } from '../../ui/confirm';
import { closeDialog, openDialog } from '../../ui/dialog';
import { MoneyInput } from '../../ui/inputs';
import { formatRate, type Campaign } from '../campaigns/campaign';
import { useFloor } from '../campaigns/use-floor';
import { countItems, saveItems, type Selected } from './item';

interface BidActionsProps {
  campaign: Campaign;
  selected: Selected;
  onDone: () => void;
}

/** What can be done with a campaign's selected items. */
export function BidActions(props: BidActionsProps): ReactNode {
  const { campaign, selected, onDone } = props;
  const items = countItems(selected.size);
  const remove = useAction(
    () =>
      api.PATCH('/api/v1/campaigns/{id}/items', {
        params: { path: { id: campaign.id } },
        body: { remove: [...selected.keys()] },
      }),
    { done: `${items} removed.`, onDone },
  );
  const askToRemove = (): void =>
    confirm({
      title: `Remove ${items}?`,
      text: 'This campaign stops promoting them, and forgets their bids.',
      action: 'Remove',
      onConfirm: () => remove.mutate(),
    });
  return (
    <>
      <Button
        size="xs"
        onClick={() => openDialog(`Set the bid for ${items}`, <BidForm {...props} />)}
      >
        Set bid
      </Button>
      {!campaign.all_items && (
        <Button size="xs" variant="default" loading={remove.isPending} onClick={askToRemove}>
          Remove
        </Button>
      )}
    </>
  );
}

function BidForm({ campaign, selected, onDone }: BidActionsProps): ReactNode {
  const floor = useFloor(campaign.currency, campaign.pricing_model);
  const form = useApiForm({
    initialValues: { bid: '' },
    submit: ({ bid }) => saveItems(campaign.id, selected, orNull(bid)),
    done: 'Bids saved.',
    onDone: () => {
      closeDialog();
      onDone();
    },
  });
  const least = floor ? ` The rate card starts at ${formatRate(floor)}.` : '';
  return (
    <Form form={form} submitLabel="Set bid" onCancel={closeDialog}>
      <MoneyInput
        label="Bid"
        description={`The most that you would pay. Leave it empty to bid the campaign’s rate, ${formatRate(campaign)}, which is also the highest bid.${least}`}
        currency={campaign.currency}
        data-autofocus
        {...form.getInputProps('bid')}
      />
    </Form>
  );
}
