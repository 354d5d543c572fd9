import { Avatar, Group } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { TwoLines } from '../../ui/two-lines';
import type { Item } from './item';

/** The picture's host is not told which page shows it. */
const IMAGE = { referrerPolicy: 'no-referrer', loading: 'lazy' } as const;

export function ItemCell({ item, note }: { item: Item; note?: ReactNode }): ReactNode {
  return (
    <Group gap="sm" wrap="nowrap" className="item-cell">
      <Avatar src={item.image_url} alt="" radius="sm" size={44} imageProps={IMAGE}>
        <IconPhoto size={20} aria-hidden />
      </Avatar>
      <TwoLines
        below={
          <>
            {item.item}
            <div>{item.active ? note : 'Inactive, so it enters no auction.'}</div>
          </>
        }
      >
        {item.name}
      </TwoLines>
    </Group>
  );
}
