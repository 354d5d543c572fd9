import { Alert, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatCount } from '../../format/numbers';

const MAX_SHOWN = 20;

export function PreviewWarnings({
  warnings,
}: {
  warnings: Schemas['WarningResponse'][];
}): ReactNode {
  const shown = warnings.slice(0, MAX_SHOWN);
  const advertisers = useAdvertisers(shown);
  if (warnings.length === 0) return null;
  return (
    <Alert color="yellow" title="Some characters will be missing from PDFs">
      <Stack gap={4} className="wraps">
        {shown.map(({ advertiser_id: id, detail }) => (
          <div key={id + detail}>
            <strong>{advertisers.get(id)?.name ?? id}</strong>: {detail}
          </div>
        ))}
        {warnings.length > shown.length &&
          `And ${formatCount(warnings.length - shown.length)} more.`}
      </Stack>
    </Alert>
  );
}
