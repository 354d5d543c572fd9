import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A table's cell with a quieter second line. */
export function TwoLines({
  children,
  below,
}: {
  children: ReactNode;
  below: ReactNode;
}): ReactNode {
  return (
    <div className="two-lines">
      <div>{children}</div>
      <Text size="xs" c="dimmed" component="div">
        {below}
      </Text>
    </div>
  );
}
