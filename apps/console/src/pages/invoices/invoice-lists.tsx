import { Anchor, Select } from '@mantine/core';
import { IconFileInvoice } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { formatDate, formatMonth } from '../../format/dates';
import { optionsOf } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { FilterBar, SearchInput } from '../../ui/inputs';
import { OnPhone } from '../../ui/on-phone';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { oneOf, useFilters } from '../../ui/use-filters';
import { InvoiceStatus, STATUSES } from './invoice-status';
import { MonthSelect } from './month-select';

export function InvoiceList(): ReactNode {
  const may = useMay();
  const [filters, setFilters] = useFilters('search', 'advertiser', 'month', 'status');
  const status = oneOf(STATUSES, filters.status);
  const paged = usePaged(['invoices', filters], (page) =>
    api.GET('/api/v1/invoices', {
      params: {
        query: {
          ...page,
          advertiser_id: filters.advertiser,
          month: filters.month,
          // An overdue invoice is still open.
          status: status === 'open' ? 'unpaid' : status,
          search: filters.search,
        },
      },
    }),
  );
  return (
    <Panel>
      <FilterBar>
        <SearchInput
          label="Number or legal name"
          value={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        {may.seeAll && (
          <AdvertiserPicker
            aria-label="Advertiser"
            placeholder="All advertisers"
            clearable
            value={filters.advertiser}
            onChange={(id) => setFilters({ advertiser: id })}
          />
        )}
        <MonthSelect
          aria-label="Month"
          placeholder="All months"
          clearable
          value={filters.month ?? null}
          onChange={(month) => setFilters({ month })}
        />
        <Select
          aria-label="Status"
          placeholder="Any status"
          clearable
          data={optionsOf(STATUSES)}
          value={status ?? null}
          onChange={(chosen) => setFilters({ status: chosen })}
        />
      </FilterBar>
      <PagedTable
        label="Invoices"
        paged={paged}
        columns={[
          {
            header: 'Invoice',
            cell: (row) => (
              <TwoLines below={may.seeAll ? row.buyer.legal_name : formatMonth(row.month)}>
                <Anchor component={Link} to={`/invoices/${row.id}`} inherit fw={500}>
                  {row.number}
                </Anchor>
              </TwoLines>
            ),
          },
          may.seeAll && { header: 'Month', from: 'md', cell: (row) => formatMonth(row.month) },
          { header: 'Issued', from: 'lg', cell: (row) => formatDate(row.issued_on) },
          { header: 'Due', from: 'sm', cell: (row) => formatDate(row.due_on) },
          { header: 'Status', from: 'sm', cell: (row) => <InvoiceStatus status={row.status} /> },
          {
            header: 'Total',
            numeric: true,
            cell: (row) => (
              <>
                {formatMoney(row.total, row.currency)}
                <OnPhone>
                  <InvoiceStatus status={row.status} />
                </OnPhone>
              </>
            ),
          },
          {
            header: 'Left to pay',
            numeric: true,
            from: 'sm',
            cell: (row) => formatMoney(row.amount_due, row.currency),
          },
        ]}
        empty={
          Object.keys(filters).length > 0 ? (
            <Empty title="No invoice matches" />
          ) : (
            <Empty title="No invoices yet" icon={IconFileInvoice}>
              Invoices are issued when a month is closed.
            </Empty>
          )
        }
      />
    </Panel>
  );
}

export function CreditNoteList({ invoiceId }: { invoiceId?: string }): ReactNode {
  const [{ search }, setFilters] = useFilters('search');
  const paged = usePaged(['credit_notes', invoiceId, search], (page) =>
    api.GET('/api/v1/credit-notes', {
      params: { query: { ...page, invoice_id: invoiceId, search } },
    }),
  );
  if (invoiceId && paged.rows?.length === 0) return null;
  return (
    <Panel title={invoiceId && 'Credit notes'}>
      {!invoiceId && (
        <FilterBar>
          <SearchInput
            label="Number or legal name"
            value={search}
            onSearch={(typed) => setFilters({ search: typed })}
          />
        </FilterBar>
      )}
      <PagedTable
        label="Credit notes"
        paged={paged}
        columns={[
          {
            header: 'Credit note',
            cell: (row) => (
              <TwoLines below={row.buyer.legal_name}>
                <Anchor component={Link} to={`/invoices/credit-notes/${row.id}`} inherit fw={500}>
                  {row.number}
                </Anchor>
              </TwoLines>
            ),
          },
          !invoiceId && {
            header: 'Corrects',
            cell: (row) => (
              <Anchor component={Link} to={`/invoices/${row.invoice_id}`} inherit>
                {row.invoice_number}
              </Anchor>
            ),
          },
          { header: 'Issued', from: 'sm', cell: (row) => formatDate(row.issued_on) },
          { header: 'Reason', from: 'md', cell: (row) => row.reason },
          { header: 'Total', numeric: true, cell: (row) => formatMoney(row.total, row.currency) },
        ]}
        empty={
          search ? (
            <Empty title="No credit note matches" />
          ) : (
            <Empty title="No credit notes">
              An invoice never changes. A credit note corrects it.
            </Empty>
          )
        }
      />
    </Panel>
  );
}
