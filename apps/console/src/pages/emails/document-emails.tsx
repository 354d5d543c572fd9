import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { Panel } from '../../ui/page';
import { usePaged } from '../../ui/paged-table';
import { EmailTable, isUnderWay } from './email-table';

/** The emails about one invoice or credit note, if there are any. */
export function DocumentEmails({ id }: { id: string }): ReactNode {
  const paged = usePaged(
    ['emails', id],
    (page) => api.GET('/api/v1/emails', { params: { query: { ...page, about_id: id } } }),
    { preventScrollReset: true, isUnderWay },
  );
  if (!paged.rows?.length || paged.query.isPlaceholderData) return null;
  return (
    <Panel title="Emails">
      <EmailTable paged={paged} empty={null} />
    </Panel>
  );
}
