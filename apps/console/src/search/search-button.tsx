import { Button, Kbd, Text } from '@mantine/core';
import { useHotkeys, useOs } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openDialog } from '../ui/dialog';
import { SearchBox } from './search-box';

function openSearch(): void {
  // Leaving for a result would close the other dialog, and lose what is typed in it.
  if (document.querySelector('[role=dialog]')) return;
  openDialog('Search', <SearchBox />, { size: 'lg', closeOnClickOutside: true });
}

export function SearchButton(): ReactNode {
  useHotkeys([['mod+K', openSearch]], []);
  const shortcut = useOs() === 'macos' ? '⌘ K' : 'Ctrl K';
  return (
    <Button
      variant="default"
      px="xs"
      flex="none"
      aria-label="Search"
      aria-keyshortcuts="Control+K Meta+K"
      onClick={openSearch}
    >
      <IconSearch size={16} />
      <Text span size="sm" c="dimmed" visibleFrom="sm" ml="xs" mr="xl">
        Search
      </Text>
      <Kbd size="xs" visibleFrom="sm">
        {shortcut}
      </Kbd>
    </Button>
  );
}
