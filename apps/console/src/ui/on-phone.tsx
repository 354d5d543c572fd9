import { useMatches } from '@mantine/core';
import type { ReactNode } from 'react';

/** Gives what a column with `from: 'sm'` holds a place in another, where that one is left out. */
export function OnPhone({ children }: { children: ReactNode }): ReactNode {
  const isPhone = useMatches({ base: true, sm: false }, { getInitialValueInEffect: false });
  return isPhone && <div>{children}</div>;
}
