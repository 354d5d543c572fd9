import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { inWords } from '../../format/names';
import { formatExactMoney } from '../../format/numbers';
import { referenceInWords } from '../../format/references';
import { OnPhone } from '../../ui/on-phone';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';

export function Ledger({ advertiser }: AdvertiserProps): ReactNode {
  const paged = usePaged(['ledger', advertiser.id], (query) =>
    api.GET('/api/v1/advertisers/{advertiser_id}/ledger', {
      params: { ...pathOf(advertiser), query },
    }),
  );
  return (
    <PagedPanel
      title="Ledger"
      description="Every posting, unrounded. None can be changed or deleted."
      paged={paged}
      columns={[
        { header: 'No.', from: 'sm', cell: (row) => row.number },
        {
          header: 'Posting',
          cell: (row) => (
            <>
              {' '}
              <TwoLines below={`${dateOf(row)} · ${referenceInWords(row.reference)}`}>
                {inWords(row.kind)}
              </TwoLines>
              {toUnits(row.amount) === 0n && (
                <OnPhone>
                  <Entries posting={row} />
                </OnPhone>
              )}
            </>
          ),
        },
        { header: 'Entries', from: 'sm', cell: (row) => <Entries posting={row} /> },
        {
          header: 'Change',
          numeric: true,
          cell: (row) => (
            <TwoLines
              below={<OnPhone>Balance {formatExactMoney(row.balance_after, row.currency)}</OnPhone>}
            >
              {formatExactMoney(row.amount, row.currency)}
            </TwoLines>
          ),
        },
        {
          header: 'Balance',
          numeric: true,
          from: 'sm',
          cell: (row) => formatExactMoney(row.balance_after, row.currency),
        },
      ]}
      empty={<Empty title="Nothing has been posted yet" />}
    />
  );
}

function dateOf({ date, deferred_from: ownDay }: Schemas['PostingResponse']): string {
  return formatDate(date) + (ownDay ? `, as ${formatDate(ownDay)} was locked` : '');
}

function Entries({ posting }: { posting: Schemas['PostingResponse'] }): ReactNode {
  return posting.entries.map(({ account, debit, credit }) => {
    const [side, amount] = toUnits(debit) > 0n ? ['Dr', debit] : ['Cr', credit];
    return (
      <Text key={account} size="xs">
        {side} {inWords(account)} {formatExactMoney(amount, posting.currency)}
      </Text>
    );
  });
}
