import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface RowAction {
  label: string;
  run: () => void;
  danger?: boolean;
}

export function RowMenu({
  name,
  actions,
}: {
  name: string;
  actions: readonly (RowAction | false)[];
}): ReactNode {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`Actions for ${name}`}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {actions
          .filter((action) => action !== false)
          .map(({ label, run, danger }) => (
            <Menu.Item key={label} onClick={run} color={danger ? 'red' : undefined}>
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}
