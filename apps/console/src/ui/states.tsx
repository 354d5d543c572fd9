import { Button, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconAlertTriangle, IconInbox, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { messageOf, statusOf } from '../api/api-error';

export function Loading({ rows = 4 }: { rows?: number }): ReactNode {
  return (
    <Stack gap="sm" py="xs" role="status" aria-label="Loading" aria-busy>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} h={36} />
      ))}
    </Stack>
  );
}

interface EmptyProps {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
  icon?: Icon;
  color?: string;
}

export function Empty({
  title,
  children,
  action,
  icon: Symbol = IconInbox,
  color = 'gray',
}: EmptyProps): ReactNode {
  return (
    <Stack align="center" gap={6} py={40} px="md" ta="center">
      <ThemeIcon variant="light" color={color} size={44} radius="xl" mb={4}>
        <Symbol size={24} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {children && (
        <Text size="sm" c="dimmed" maw={420} mb={6}>
          {children}
        </Text>
      )}
      {action}
    </Stack>
  );
}

export function Failed({ error, retry }: { error: unknown; retry?: () => unknown }): ReactNode {
  const status = statusOf(error);
  if (status === 404) return <Empty title="Not found">{messageOf(error)}</Empty>;
  if (status === 403) return <Empty title="This is not open to you">{messageOf(error)}</Empty>;
  if (status === 409)
    return (
      <div role="alert">
        <Empty title="This cannot be done now" icon={IconAlertTriangle} color="yellow">
          {messageOf(error)}
        </Empty>
      </div>
    );
  const again = retry && (
    <Button variant="default" onClick={() => retry()}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty title="This could not be loaded" icon={IconAlertTriangle} color="red" action={again}>
        {messageOf(error)}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  rows?: number;
  children: (data: Data) => ReactNode;
}

/** A query's data, or its loading or error state. A failed refresh leaves open forms alone, and the shell reports it. */
export function Loaded<Data>({ query, rows, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? (
    <Failed error={query.error} retry={query.refetch} />
  ) : (
    <Loading rows={rows} />
  );
}
