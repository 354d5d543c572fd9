import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import { useHref } from 'react-router';
import { filledIn, useDownload, type Download } from '../api/use-download';

/** It is a link, so that "Save link as" works too. */
export function DownloadButton({
  path,
  query = {},
  ...props
}: ButtonProps & Pick<Download, 'path' | 'query'>): ReactNode {
  const download = useDownload();
  const href = useHref({ pathname: path, search: new URLSearchParams(filledIn(query)).toString() });
  const start = (event: MouseEvent): void => {
    event.preventDefault();
    if (!download.isPending) download.mutate({ path, query });
  };
  return (
    <Button
      component="a"
      href={href}
      onClick={start}
      loading={download.isPending}
      variant="default"
      leftSection={<IconDownload size={16} />}
      {...props}
    />
  );
}
