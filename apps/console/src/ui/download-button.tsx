import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface DownloadButtonProps extends ButtonProps {
  path: string;
  query?: Record<string, string | undefined>;
}

/** A plain link: the cookie signs it in, and the browser streams a file of any size to disk. */
export function DownloadButton({ path, query = {}, ...props }: DownloadButtonProps): ReactNode {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, value);
  const href = search.size > 0 ? `${path}?${search.toString()}` : path;
  return (
    <Button
      component="a"
      href={href}
      download
      variant="default"
      leftSection={<IconDownload size={16} />}
      {...props}
    />
  );
}
