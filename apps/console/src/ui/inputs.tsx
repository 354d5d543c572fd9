import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';

export { DateField, DateFilter } from './date-inputs';
export { MoneyInput, WholeNumberInput } from './number-inputs';

interface SearchInputProps {
  label: string;
  value: string | undefined;
  onSearch: (text: string) => void;
}

export function SearchInput({ label, value = '', onSearch }: SearchInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const search = useDebouncedCallback(onSearch, 250);
  // The URL may change the value, but must not overwrite what is being typed.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <TextInput
      ref={input}
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} />}
      // Enter must not send a form that the list is part of.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      onChange={({ currentTarget }) => search(currentTarget.value.trim())}
    />
  );
}

/** Filters share a row, and wrap on a phone. */
export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="filter-bar">{children}</div>;
}
