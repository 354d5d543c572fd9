import { Anchor, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { sum, toUnits } from '../../format/decimal';
import { currencyName, inWords } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { DataTable, type Column } from '../../ui/data-table';
import { DownloadButton } from '../../ui/download-button';
import { DateFilter, FilterBar } from '../../ui/inputs';
import { LongTable } from '../../ui/long-table';
import { Panel } from '../../ui/page';
import { usePeriodFilter, type Period } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';
import { useFilters } from '../../ui/use-filters';
import { PeriodReport } from './period-report';

type Balance = Schemas['TrialBalanceRowResponse'];

const AGES = [
  ['not_due', 'Not due'],
  ['overdue_1_30', '1–30 days'],
  ['overdue_31_60', '31–60'],
  ['overdue_61_90', '61–90'],
  ['overdue_over_90', 'Over 90'],
] as const;

export function Receivables(): ReactNode {
  const path = '/api/v1/reports/receivables';
  const [{ to }, setFilters] = useFilters('to');
  const query = useApi('get', path, { params: { query: { to } } });
  const ages = AGES.map(([age, header]): Column<Schemas['ReceivableResponse']> => ({
    header,
    numeric: true,
    cell: (row) =>
      toUnits(row[age]) === 0n ? (
        '–'
      ) : (
        <Text span inherit c={age === 'not_due' ? undefined : 'var(--mantine-color-error)'}>
          {formatMoney(row[age], row.currency)}
        </Text>
      ),
  }));
  return (
    <Panel
      title="Receivables"
      description={[
        'Unpaid invoices, by how long they are overdue.',
        query.data && asOf(query.data.data, to),
      ].join(' ')}
      actions={
        <DownloadButton path={path} query={{ to, format: 'csv' }}>
          CSV
        </DownloadButton>
      }
    >
      <FilterBar>
        <DateFilter
          label="At the end of"
          optional
          value={to}
          onChange={(day) => setFilters({ to: day })}
        />
      </FilterBar>
      <Loaded query={query}>
        {({ data }) => (
          <LongTable
            label="Receivables"
            rows={data}
            columns={[
              {
                header: 'Advertiser',
                cell: (row) => (
                  <Anchor
                    component={Link}
                    to={`/invoices?advertiser=${row.advertiser_id}${to ? '' : '&status=open'}`}
                    inherit
                    fw={500}
                  >
                    {row.advertiser_name}
                  </Anchor>
                ),
              },
              {
                header: 'Total',
                numeric: true,
                cell: (row) => <strong>{formatMoney(row.total, row.currency)}</strong>,
              },
              ...ages,
            ]}
            empty={
              <Empty
                title={to ? 'No invoice was unpaid then' : 'Every invoice is paid'}
                icon={IconCircleCheck}
                color="teal"
              />
            }
          />
        )}
      </Loaded>
    </Panel>
  );
}

/** Without a day, each advertiser has its own today. */
function asOf(rows: Schemas['ReceivableResponse'][], to: string | undefined): string {
  if (to) return `As of ${formatDate(to)}.`;
  const days = [...new Set(rows.map((row) => row.as_of))].sort().map((day) => formatDate(day));
  if (days.length === 0) return 'As of today.';
  return `As of today, ${days.join(' or ')}${days.length > 1 ? ' by each advertiser’s clock' : ''}.`;
}

const TRIAL_BALANCE = '/api/v1/reports/trial-balance';

export function TrialBalance(): ReactNode {
  return (
    <PeriodReport
      title="Trial balance"
      description="A credit balance is negative. The CSV has every digit."
      path={TRIAL_BALANCE}
      content={BalancesByCurrency}
    />
  );
}

function BalancesByCurrency({ period }: { period: Period }): ReactNode {
  const query = useApi('get', TRIAL_BALANCE, { params: { query: period } });
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.length === 0 ? (
          <Empty title="Nothing has been posted by then" />
        ) : (
          <Stack gap="xl" mt="lg">
            {[...new Set(data.map(({ currency }) => currency))].map((currency) => (
              <Balances
                key={currency}
                currency={currency}
                rows={data.filter((row) => row.currency === currency)}
              />
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}

function Balances({ currency, rows }: { currency: string; rows: Balance[] }): ReactNode {
  const sides = ['opening', 'debit', 'credit', 'closing'] as const;
  const lines = [
    ...rows.map((row) => ({ name: row.account, rows: [row] })),
    { name: 'total', rows },
  ];
  type Line = (typeof lines)[number];
  const show = (line: Line, text: string): ReactNode =>
    line.name === 'total' ? <strong>{text}</strong> : text;
  return (
    <div>
      <Title order={3} px="xs">
        {currencyName(currency)}
      </Title>
      <DataTable
        label={`Trial balance in ${currency}`}
        rows={lines}
        columns={[
          { header: 'Account', cell: (line) => show(line, inWords(line.name)) },
          ...sides.map((side): Column<Line> => ({
            header: inWords(side),
            numeric: true,
            width: '18%',
            from: side === 'closing' ? undefined : 'sm',
            cell: (line) =>
              show(line, formatMoney(sum(line.rows.map((row) => row[side])), currency)),
          })),
        ]}
        empty={null}
      />
    </div>
  );
}

export function Journal(): ReactNode {
  const [period, periodFilter] = usePeriodFilter();
  return (
    <Panel
      title="Journal"
      description="Balanced entries for your accounting system. An entry has the same id in every export."
    >
      {periodFilter}
      {Date.parse(period.from) > Date.parse(period.to) ? (
        <Text size="sm" c="var(--mantine-color-error)" role="alert">
          The period ends before it starts.
        </Text>
      ) : (
        <DownloadButton
          path="/api/v1/reports/journal"
          query={{ ...period, format: 'csv' }}
          variant="filled"
        >
          Download CSV
        </DownloadButton>
      )}
    </Panel>
  );
}
