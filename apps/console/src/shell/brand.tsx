import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import logo from './logo.svg';

export function Brand(): ReactNode {
  return (
    <Group gap={10} wrap="nowrap">
      <img src={logo} alt="" width={28} height={28} />
      <Text fw={700} size="lg">
        Adtill
      </Text>
    </Group>
  );
}
