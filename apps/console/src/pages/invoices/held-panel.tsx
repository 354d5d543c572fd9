import { Anchor, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { messageOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { notifyDone, useAction } from '../../api/use-action';
import { useSeller } from '../../api/use-seller';
import { countryName } from '../../format/names';
import { counted } from '../../format/numbers';
import { confirm } from '../../ui/confirm';
import { LongTable } from '../../ui/long-table';
import { Panel } from '../../ui/page';
import { editExchangeRate } from '../settings/exchange-rates';

type Skip = Schemas['SkipResponse'];

/** The advertisers whose month cannot close yet, and the ways to supply what they lack. */
export function HeldPanel({ skips, month }: { skips: Skip[]; month: string }): ReactNode {
  const held = skips.filter(({ reason }) => reason === 'details_missing');
  if (held.length === 0) return null;
  const lacks = (detail: NonNullable<Skip['missing_details']>[number]): boolean =>
    held.some(({ missing_details }) => missing_details?.includes(detail));
  return (
    <Panel
      title={`Held: ${counted(held.length, 'advertiser')}`}
      description="Their months stay open until these details are there. The others can close now."
      actions={
        <Group gap="xs">
          {lacks('tax_treatment') && <SellerRateButton />}
          {lacks('exchange_rate') && (
            <Button variant="default" onClick={() => editExchangeRate({ month })}>
              Add exchange rate
            </Button>
          )}
        </Group>
      }
    >
      <LongTable
        label="Held advertisers"
        rows={held}
        columns={[
          {
            header: 'What is missing',
            cell: (row) => <span className="wraps">{row.detail}.</span>,
          },
          {
            header: 'Account',
            hideHeader: true,
            numeric: true,
            cell: (row) => (
              <Anchor component={Link} inherit to={`/advertisers/${row.advertiser_id}/billing`}>
                Billing details
              </Anchor>
            ),
          },
        ]}
        empty={null}
      />
    </Panel>
  );
}

function SellerRateButton(): ReactNode {
  const seller = useSeller().data;
  const send = (body: Schemas['ApplySellerRateRequest']): Promise<Schemas['AppliedRateResponse']> =>
    bodyOf(api.POST('/api/v1/seller/apply-tax-rate', { body }));
  const preview = useQuery({
    queryKey: ['seller-rate-preview'],
    queryFn: () => send({ dry_run: true }),
    enabled: !!seller?.tax_rate,
    gcTime: 0,
  });
  const apply = useAction(send, {
    onDone: ({ tax_rate, advertiser_ids }) =>
      notifyDone(`${counted(advertiser_ids.length, 'advertiser')} now at ${tax_rate}%`),
  });
  if (seller?.tax_rate === null) {
    return (
      <Button component={Link} to="/settings" variant="default">
        Set your tax rate
      </Button>
    );
  }
  if (preview.error)
    return (
      <Text size="sm" role="alert">
        Your tax rate cannot be offered. {messageOf(preview.error)}
      </Text>
    );
  if (!seller || !preview.data?.advertiser_ids.length) return null;
  const { tax_rate: rate, advertiser_ids: ids, preview_token } = preview.data;
  const title = `Apply ${rate}% to ${counted(ids.length, 'advertiser')}`;
  const ask = (): void =>
    confirm({
      title: `${title}?`,
      text: `Every advertiser in ${countryName(seller.country)} that has no tax treatment gets this rate, also on what it has already spent. Tax that its funds do not cover becomes due.`,
      action: `Apply ${rate}%`,
      onConfirm: () => apply.mutate({ preview_token }),
    });
  return (
    <Button variant="default" loading={apply.isPending} onClick={ask}>
      {title}
    </Button>
  );
}
