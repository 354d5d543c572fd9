import { Select, type SelectProps } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { hasText, isSameText } from '../format/search-text';

interface Option {
  value: string;
  label: string;
}

export interface SearchSelectProps extends Omit<SelectProps, 'data' | 'onChange'> {
  onChange?: (value: string | null) => void;
}

const REFUSAL = 'Pick one from the list.';

/**
 * A long list that is searched by typing. On leaving the field, text that fits one option is taken,
 * and other text stays there with an error. Mantine's `Select` would go back to the earlier choice.
 */
export function SearchSelect({
  data,
  onChange,
  onBlur,
  ...props
}: SearchSelectProps & { data: Option[] }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const showText = (text: string | null): void => {
    setTyped(text);
    setRefused(false);
  };
  useDidUpdate(() => showText(null), [props.value]);
  useEffect(() => input.current?.setCustomValidity(typed === null ? '' : REFUSAL), [typed]);

  const takeOrRefuse = (text: string): void => {
    const [best, ...others] = matching(data, text);
    const isEmptied = text.trim() === '' && (props.clearable || !props.value);
    const taken = best && (others.length === 0 || isExactly(best, text)) ? best.value : null;
    if (taken === null && !isEmptied) {
      setRefused(true);
      return;
    }
    showText(null);
    if ((taken ?? '') !== (props.value ?? '')) onChange?.(taken);
  };
  return (
    <Select
      // eslint-disable-next-line no-restricted-syntax -- This is the one place that keeps what was typed.
      searchable
      selectFirstOptionOnChange
      nothingFoundMessage="Nothing has that name"
      {...props}
      ref={input}
      data={data}
      filter={({ search }) => matching(data, search)}
      searchValue={typed ?? data.find(({ value }) => value === props.value)?.label ?? ''}
      error={isRefused ? REFUSAL : props.error}
      onInput={({ currentTarget }) => showText(currentTarget.value)}
      onOptionSubmit={() => showText(null)}
      onChange={(value) => onChange?.(value)}
      onBlur={(event) => {
        if (typed !== null) takeOrRefuse(typed);
        onBlur?.(event);
      }}
      onInvalid={(event) => {
        event.preventDefault();
        setRefused(true);
      }}
    />
  );
}

/** An exact match comes first, or Enter after "India" would take the British Indian Ocean Territory. */
function matching(options: Option[], text: string): Option[] {
  const exact = options.filter((option) => isExactly(option, text));
  const partial = options.filter(({ label }) =>
    hasText(label.replaceAll('_', ' '), text.replaceAll('_', ' ')),
  );
  return [...new Set([...exact, ...partial])];
}

function isExactly({ value, label }: Option, text: string): boolean {
  return [value, ...label.split(' · ')].some((name) => isSameText(name, text));
}
