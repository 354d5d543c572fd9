import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { percentOf } from '../format/decimal';

interface Ranked {
  name: ReactNode;
  value: string;
  shown: string;
}

/** A bar for each entry, largest first. */
export function Ranking({ entries }: { entries: readonly Ranked[] }): ReactNode {
  const largest = entries[0]?.value ?? '0';
  return (
    <Stack gap="sm">
      {entries.map(({ name, value, shown }, place) => (
        <div key={place}>
          <Group justify="space-between" wrap="nowrap" mb={4}>
            <Text size="sm" truncate>
              {name}
            </Text>
            <Text size="sm" fw={600} flex="none">
              {shown}
            </Text>
          </Group>
          <Progress value={percentOf(value, largest)} size="sm" color="indigo.5" aria-hidden />
        </div>
      ))}
    </Stack>
  );
}
