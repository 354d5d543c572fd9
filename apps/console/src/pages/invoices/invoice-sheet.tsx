import { Divider, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { formatMonth } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { counted, formatMoney } from '../../format/numbers';
import { LongTable } from '../../ui/long-table';
import { Facts } from '../../ui/page';
import { TwoLines } from '../../ui/two-lines';
import { treatmentInWords } from '../advertisers/account';

type Content = Omit<Schemas['RunInvoiceResponse'], 'id' | 'number'>;

/** What an invoice, its preview or a credit note says. */
export function InvoiceSheet({
  content,
  facts,
}: {
  content: Content;
  facts: Record<string, ReactNode>;
}): ReactNode {
  const money = (amount: string): string => formatMoney(amount, content.currency);
  const { seller_currency: sellerCurrency, tax_in_seller_currency: convertedTax } = content;
  const notesOn = (line: Content['lines'][number]): string =>
    [
      line.month !== content.month && formatMonth(line.month),
      line.unit && counted(line.quantity, line.unit),
      line.purchase_order && `Order ${line.purchase_order}`,
      toUnits(line.promo) !== 0n && `${money(line.promo)} more paid with promotional credit`,
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xl" verticalSpacing="md">
        <Party label="From" party={content.seller} />
        <Party label="To" party={content.buyer} />
        <Facts facts={{ ...facts, 'Buyer reference': content.buyer_reference }} />
      </SimpleGrid>
      <LongTable
        label="Lines"
        rows={content.lines}
        columns={[
          {
            header: 'Description',
            cell: (line) => <TwoLines below={notesOn(line)}>{line.description}</TwoLines>,
          },
          { header: 'Amount', numeric: true, cell: (line) => money(line.amount) },
        ]}
        empty={null}
      />
      <Stack gap={4} w={{ base: '100%', xs: 340 }} ml="auto" px={{ sm: 'xs' }}>
        <Facts
          facts={{
            Subtotal: money(content.subtotal),
            [treatmentInWords(content)]: money(content.tax),
          }}
        />
        <Divider />
        <Group justify="space-between" fw={650} pt={4}>
          <span>Total</span>
          <span>{money(content.total)}</span>
        </Group>
        {sellerCurrency && convertedTax && toUnits(content.tax) !== 0n && (
          <Text size="xs" c="dimmed" ta="right">
            Tax in {sellerCurrency}: {formatMoney(convertedTax, sellerCurrency)}, at{' '}
            {content.exchange_rate}
          </Text>
        )}
        {content.tax_exemption_reason && (
          <Text size="xs" c="dimmed" ta="right" className="wraps">
            {content.tax_exemption_reason}
          </Text>
        )}
      </Stack>
    </Stack>
  );
}

export function Party({
  label,
  party,
}: {
  label: string;
  party: Schemas['PartyResponse'];
}): ReactNode {
  const lines = [...party.address_lines, party.tax_id && `Tax id ${party.tax_id}`];
  return (
    <div className="wraps">
      <Text size="xs" c="dimmed" fw={600}>
        {label}
      </Text>
      <Text size="sm" fw={600}>
        {party.legal_name}
      </Text>
      <Text size="sm">{lines.filter(Boolean).join('\n')}</Text>
    </div>
  );
}
