import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';

/** Opens `children` in a dialog, and is offered only to those who may move money. */
export function FinanceButton({
  label,
  children,
  ...props
}: ButtonProps & { label: string }): ReactNode {
  return (
    useMay().moveMoney && (
      <Button onClick={() => openDialog(label, children)} {...props}>
        {label}
      </Button>
    )
  );
}
