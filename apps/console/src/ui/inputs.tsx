import { Text, TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';

/** Text, because a number input would hold a float. Send its value through `typedAmount`. */
export function MoneyInput({
  currency,
  ...props
}: TextInputProps & { currency?: string }): ReactNode {
  const unit = (
    <Text size="xs" c="dimmed">
      {currency}
    </Text>
  );
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      rightSection={unit}
      rightSectionWidth={48}
      rightSectionPointerEvents="none"
      {...props}
    />
  );
}

/** The browser's own date field: typed in the reader's order, and a picker on a phone. */
export function DateField(props: TextInputProps): ReactNode {
  return <TextInput type="date" {...props} />;
}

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
