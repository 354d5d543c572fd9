import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { RouteTabs } from '../../ui/route-tabs';
import { LineList } from './line-list';
import { StatementList } from './statement-list';
import { UploadForm } from './upload-form';

function openUpload(): void {
  openDialog('Upload a statement', <UploadForm />, { size: 'xl' });
}

export function BankPage(): ReactNode {
  if (!useMay().moveMoney) return <Navigate to="/" replace />;
  return (
    <Page
      title="Bank"
      description="Transfers that name an invoice or a payment reference are booked. The others wait here."
      actions={<Button onClick={openUpload}>Upload a statement</Button>}
    >
      <RouteTabs
        base="/bank"
        tabs={[
          { path: 'unmatched', label: 'Unmatched', content: <LineList status="unmatched" /> },
          { path: 'booked', label: 'Booked', content: <LineList status="booked" /> },
          { path: 'ignored', label: 'Ignored', content: <LineList status="ignored" /> },
          { path: 'statements', label: 'Statements', content: <StatementList /> },
        ]}
      />
    </Page>
  );
}
