import { Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Brand } from '../../shell/brand';

/** The frame of the pages that come before signing in. */
export function AccessLayout({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack component="main" align="center" px="md" pt="12vh" pb="xl" gap="lg">
      <title>{`${title} · Adtill`}</title>
      <Brand />
      <Paper withBorder shadow="xs" p="xl" w="100%" maw={420}>
        <Title order={1} size="1.35rem">
          {title}
        </Title>
        <Text size="sm" c="dimmed" mt={4} mb="lg" className="wraps">
          {description}
        </Text>
        {children}
      </Paper>
    </Stack>
  );
}
