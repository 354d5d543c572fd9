import { Badge, Button, Checkbox, Group, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { AdvertiserLine } from '../../ui/advertiser-line';
import { Form, required, useApiForm } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { goToCheckout, useCard, type Card } from './card';

interface TopUpFormProps {
  advertiserId: string;
  card: Card;
  /** Whether the box for saving the card starts ticked. */
  savesCard?: boolean;
}

export function TopUpForm({ advertiserId, card, savesCard = false }: TopUpFormProps): ReactNode {
  const form = useApiForm({
    initialValues: { amount: '', save_card: savesCard },
    validate: { amount: required },
    submit: ({ amount, save_card }) => goToCheckout(advertiserId, { amount, save_card }),
    conflicts: { refused_by_stripe: 'amount' },
  });
  return (
    <Form form={form} submitLabel="Pay by card" wide>
      <Group gap="xs">
        <Title order={3} size="sm">
          By card
        </Title>
        {card.test_mode && <Badge color="orange">Test mode</Badge>}
      </Group>
      <AdvertiserLine id={advertiserId} />
      <MoneyInput
        label="Amount"
        description={`At least ${formatMoney(card.minimum, card.currency)}. You pay on Stripe’s page, and it is added at once.`}
        currency={card.currency}
        required
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <Checkbox
        label="Save the card for automatic top-up"
        description={card.saved && `It replaces ${card.saved.label}.`}
        {...form.getInputProps('save_card', { type: 'checkbox' })}
      />
    </Form>
  );
}

export function PayInvoiceButton({ invoice }: { invoice: Schemas['InvoiceResponse'] }): ReactNode {
  const card = useCard(invoice.advertiser_id);
  const pay = useAction(() => goToCheckout(invoice.advertiser_id, { invoice_id: invoice.id }));
  if (!card?.accepted || toUnits(invoice.amount_due) === 0n) return null;
  return (
    <Button loading={pay.isPending} onClick={() => pay.mutate()}>
      Pay by card
    </Button>
  );
}
