import { Button, Menu, Text } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { api } from '../../api/client';
import { openDialog } from '../../ui/dialog';
import { DownloadButton } from '../../ui/download-button';

const FORMATS = [
  { label: 'Peppol BIS 3', profile: 'peppol' },
  { label: 'XRechnung', profile: 'xrechnung' },
  { label: 'Plain UBL', profile: undefined },
] as const;

type Format = (typeof FORMATS)[number];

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

/** Fetches the file itself, because a link could not show why one is refused. */
function EInvoiceMenu({ of, id }: DownloadsProps): ReactNode {
  const download = useMutation({
    mutationFn: async ({ profile }: Format) => {
      const params = { path: { id }, query: { profile } };
      const { response } = await api.GET(`/api/v1/${of}/{id}/ubl`, { params, parseAs: 'stream' });
      await save(response);
    },
    onError: (error, { label }) =>
      openDialog(`No ${label} file was made`, <Text size="sm">{messageOf(error)}</Text>),
  });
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
        {FORMATS.map((format) => (
          <Menu.Item key={format.label} onClick={() => download.mutate(format)}>
            {format.label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

async function save(response: Response): Promise<void> {
  const [, name = ''] = response.headers.get('content-disposition')?.split("UTF-8''") ?? [];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name);
  link.click();
  URL.revokeObjectURL(link.href);
}
