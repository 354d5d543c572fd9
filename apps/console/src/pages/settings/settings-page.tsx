import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useMay } from '../../session/session';
import { Page } from '../../ui/page';
import { RouteTabs } from '../../ui/route-tabs';
import { AuditTrail } from '../audit/audit-trail';
import { EmailLog } from '../emails/email-log';
import { ImportTab } from '../import/import-tab';
import { ExchangeRates } from './exchange-rates';
import { Keys } from './keys';
import { RateCard } from './rate-card';
import { Seller } from './seller';
import { Users } from './users';
import { Webhooks } from './webhooks';

export function SettingsPage(): ReactNode {
  const may = useMay();
  if (!may.seeAll) return <Navigate to="/" replace />;
  return (
    <Page title="Settings">
      <RouteTabs
        base="/settings"
        tabs={[
          { path: 'seller', label: 'Seller', content: <Seller /> },
          { path: 'exchange-rates', label: 'Exchange rates', content: <ExchangeRates /> },
          { path: 'rate-card', label: 'Rate card', content: <RateCard /> },
          may.administer && { path: 'users', label: 'Users', content: <Users /> },
          may.administer && { path: 'keys', label: 'API keys', content: <Keys /> },
          may.administer && { path: 'webhooks', label: 'Webhooks', content: <Webhooks /> },
          may.administer && { path: 'import', label: 'Import', content: <ImportTab /> },
          { path: 'emails', label: 'Emails', content: <EmailLog /> },
          { path: 'audit', label: 'Audit trail', content: <AuditTrail /> },
        ]}
      />
    </Page>
  );
}
