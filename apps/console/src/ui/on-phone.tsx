import { useMatches } from '@mantine/core';
import type { ReactNode } from 'react';

/**
 * Shows its children only where columns with `from: 'sm'` are hidden, so that another cell can hold
 * them.
 */
export function OnPhone({ children }: { children: ReactNode }): ReactNode {
  const isPhone = useMatches({ base: true, sm: false }, { getInitialValueInEffect: false });
  return isPhone && <div>{children}</div>;
}
