import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMay } from '../../session/session';
import { Page } from '../../ui/page';
import { RouteTabs } from '../../ui/route-tabs';
import { CardPaymentList } from '../cards/card-payment-list';
import { Journal, Receivables, TrialBalance } from './books';
import { BooksLock } from './books-lock';
import { CreditNoteList, InvoiceList } from './invoice-lists';
import { Reconciliation } from './reconciliation';
import { SalesReport, TaxReport } from './sales';

export function InvoicesPage(): ReactNode {
  const may = useMay();
  const close = may.moveMoney && (
    <Button component={Link} to="/invoices/close">
      Close a month
    </Button>
  );
  return (
    <Page title="Invoices" actions={close}>
      <RouteTabs
        base="/invoices"
        tabs={[
          { path: 'all', label: 'Invoices', content: <InvoiceList /> },
          { path: 'credit-notes', label: 'Credit notes', content: <CreditNoteList /> },
          may.seeAll && { path: 'receivables', label: 'Receivables', content: <Receivables /> },
          may.seeAll && {
            path: 'card-payments',
            label: 'Card payments',
            content: <CardPaymentList />,
          },
          may.seeAll && {
            path: 'sales',
            label: 'Sales',
            content: (
              <Stack gap="lg">
                <SalesReport />
                <Reconciliation />
              </Stack>
            ),
          },
          may.seeAll && { path: 'tax', label: 'Tax', content: <TaxReport /> },
          may.seeAll && {
            path: 'trial-balance',
            label: 'Trial balance',
            content: (
              <Stack gap="lg">
                <BooksLock />
                <TrialBalance />
              </Stack>
            ),
          },
          may.seeAll && { path: 'journal', label: 'Journal', content: <Journal /> },
        ]}
      />
    </Page>
  );
}
