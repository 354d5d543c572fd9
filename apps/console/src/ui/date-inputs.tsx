import { TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

const NO_SUCH_DATE = 'This date is incomplete or does not exist.';
/** Stands in a filter for a date that cannot be read. The API refuses it, so no other period's data shows. */
const UNREADABLE = 'unreadable';

/** A date that is half typed, or such as 31 September, reads as empty. */
export function isBadDate({ validity }: HTMLInputElement): boolean {
  return validity.badInput || validity.rangeUnderflow || validity.rangeOverflow;
}

/** The browser's own date field: typed in the reader's order, and a picker on a phone. */
export function DateField(props: TextInputProps): ReactNode {
  const [refusal, setRefusal] = useState<string | null>(null);
  const check = (input: HTMLInputElement): void => {
    const reason = input.validity.badInput ? NO_SUCH_DATE : 'This date is too early or too late.';
    setRefusal(isBadDate(input) ? reason : null);
  };
  return (
    <TextInput
      type="date"
      min="1970-01-01"
      max="2999-12-31"
      {...props}
      error={refusal ?? props.error}
      onChange={(event) => {
        setRefusal(null);
        props.onChange?.(event);
      }}
      // Emptying a half-typed date is no change to the browser.
      onKeyUp={({ currentTarget }) => refusal && check(currentTarget)}
      onInvalid={(event) => {
        event.preventDefault();
        check(event.currentTarget);
      }}
    />
  );
}

interface DateFilterProps {
  label: string;
  /** From the URL. */
  value: string | undefined;
  onChange: (value: string) => void;
  /** An empty field then gives ''. */
  optional?: boolean;
}

/** A date that is kept in the URL. Send `value` to the API as it is, so that the data is always that of the field. */
export function DateFilter({ label, value = '', onChange, optional }: DateFilterProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { key } = useLocation();
  const isOwnChange = useNavigationType() === NavigationType.Replace;
  // The URL lags behind what is being typed, so it must neither overwrite that nor be compared with it.
  const lastRead = useRef(value);
  useEffect(() => {
    if (!input.current || (isOwnChange && input.current === document.activeElement)) return;
    lastRead.current = value;
    if (value !== UNREADABLE || !isBadDate(input.current)) input.current.value = value;
  }, [value, key, isOwnChange]);
  const report = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const read = isBadDate(field) || (!optional && !field.value) ? UNREADABLE : field.value;
    if (read === lastRead.current) return;
    lastRead.current = read;
    onChange(read);
  };
  return (
    <TextInput
      ref={input}
      type="date"
      label={label}
      min="2000-01-01"
      max="2999-12-31"
      error={value === UNREADABLE && NO_SUCH_DATE}
      onChange={report}
      // The browser reports no change between an empty field and a half-typed one.
      onKeyUp={(event) => event.currentTarget.value === '' && report(event)}
    />
  );
}
