import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDownload } from '../../api/use-download';
import { DownloadButton } from '../../ui/download-button';

const FORMATS = [
  { label: 'Peppol BIS 3', profile: 'peppol' },
  { label: 'XRechnung', profile: 'xrechnung' },
  { label: 'Plain UBL', profile: undefined },
] as const;

interface DownloadsProps {
  of: 'invoices' | 'credit-notes';
  id: string;
}

export function Downloads({ of, id }: DownloadsProps): ReactNode {
  return (
    <>
      <DownloadButton path={`/api/v1/${of}/${id}/pdf`}>PDF</DownloadButton>
      <EInvoiceMenu of={of} id={id} />
    </>
  );
}

function EInvoiceMenu({ of, id }: DownloadsProps): ReactNode {
  const download = useDownload();
  const path = `/api/v1/${of}/${id}/ubl`;
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          loading={download.isPending}
          leftSection={<IconDownload size={16} />}
          rightSection={<IconChevronDown size={14} />}
        >
          E-invoice
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map(({ label, profile }) => (
          <Menu.Item
            key={label}
            onClick={() => download.mutate({ path, query: { profile }, what: `${label} file` })}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
