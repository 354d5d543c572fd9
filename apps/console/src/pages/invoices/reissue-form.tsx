import { Paper, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf, type Schemas } from '../../api/client';
import { asHarmless } from '../../api/harmless';
import { notifyDone } from '../../api/use-action';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { orNull, required } from '../../ui/api-form';
import { useIsOnScreen } from '../../ui/dialog';
import { MoneyForm, randomCode, useMoneyForm } from '../../ui/money-form';
import { Facts } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { treatmentInWords } from '../advertisers/account';
import { Party } from './invoice-sheet';
import { PreviewWarnings } from './preview-warnings';

type Invoice = Schemas['InvoiceResponse'];

const PATH = '/api/v1/invoices/{id}/reissue';

export function ReissueForm({ invoice }: { invoice: Invoice }): ReactNode {
  const navigate = useNavigate();
  const isOnScreen = useIsOnScreen();
  const params = { path: { id: invoice.id } };
  const preview = useQuery({
    queryKey: ['reissue_preview', invoice.id],
    queryFn: () =>
      bodyOf(
        api.POST(PATH, {
          params,
          body: { reference: randomCode(8), reason: 'Preview', dry_run: true },
        }),
      ).catch(asHarmless('The preview could not be made')),
    // Once the invoice is reissued, asking again would be refused.
    staleTime: 'static',
    gcTime: 0,
  });
  const form = useMoneyForm(
    { kind: 'reissue', advertiserId: invoice.advertiser_id, invoiceId: invoice.id },
    {
      initialValues: { reason: '', purchase_order: '' },
      validate: { reason: required },
      submit: async ({ reason, reference, purchase_order: order }) => {
        const body = {
          reason,
          reference,
          purchase_order: orNull(order) ?? undefined,
          preview_token: preview.data?.preview_token,
        };
        const reissued = await bodyOf(api.POST(PATH, { params, body }));
        notifyDone(`Reissued as ${reissued.number}`);
        if (isOnScreen()) await navigate(`/invoices/${reissued.id}`);
      },
      previewAgain: preview.refetch,
    },
  );
  return (
    <Loaded query={preview}>
      {(next) => (
        <MoneyForm
          form={form}
          submitLabel="Reissue invoice"
          effect={`Cancel ${invoice.number} with a credit note, and issue this invoice in its place.`}
        >
          <Text size="sm">The new invoice has today’s billing details, and its month’s tax:</Text>
          <Preview invoice={next} />
          <PreviewWarnings warnings={next.warnings} />
          <TextInput
            label="Reason"
            description="The credit note says this."
            data-autofocus
            {...form.getInputProps('reason')}
          />
          <TextInput
            label="Purchase order"
            description="For every line. Leave it blank to keep theirs."
            {...form.getInputProps('purchase_order')}
          />
        </MoneyForm>
      )}
    </Loaded>
  );
}

function Preview({ invoice }: { invoice: Invoice }): ReactNode {
  const money = (amount: string): string => formatMoney(amount, invoice.currency);
  return (
    <Paper withBorder p="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <Party label="To" party={invoice.buyer} />
        <Facts
          facts={{
            Subtotal: money(invoice.subtotal),
            [treatmentInWords(invoice)]: money(invoice.tax),
            Total: money(invoice.total),
            'Left to pay': money(invoice.amount_due),
            Due: formatDate(invoice.due_on),
          }}
        />
      </SimpleGrid>
    </Paper>
  );
}
