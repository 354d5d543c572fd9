import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useMay, type Permissions } from '../session/session';
import { Empty } from './states';

/** Around a form that has an address of its own, which anybody can open. */
export function Allowed({
  to,
  children,
}: {
  to: keyof Permissions;
  children: ReactNode;
}): ReactNode {
  if (useMay()[to]) return children;
  return (
    <Empty title="Your role cannot do this" icon={IconLock}>
      An admin can give you another role.
    </Empty>
  );
}
