import { Button, Group, Text, TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { readNumber, type Readings } from '../format/typed-number';

interface NumberInputProps extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  value?: string;
  /** Gets a plain decimal string, or '' while the field is empty or unclear. A `Form` then refuses to send. */
  onChange?: (value: string) => void;
}

/** For amounts, rates and, with the currency "%", percentages. It is text, because a number input holds a float. */
export function MoneyInput({
  currency,
  ...props
}: NumberInputProps & { currency?: string }): ReactNode {
  const unit = (
    <Text size="xs" c="dimmed">
      {currency}
    </Text>
  );
  const noun = currency === '%' ? 'a percentage' : `an amount${currency ? ` in ${currency}` : ''}`;
  return (
    <NumberInput
      inputMode="decimal"
      rightSection={unit}
      rightSectionWidth={48}
      rightSectionPointerEvents="none"
      read={(text) => readNumber(text, currency)}
      advice={`Write ${noun}, such as 12.50.`}
      {...props}
    />
  );
}

export function WholeNumberInput(props: NumberInputProps): ReactNode {
  const read = (text: string): Readings => {
    const [number] = readNumber(text);
    return number === undefined || number.includes('.') ? [] : [number];
  };
  return <NumberInput inputMode="numeric" read={read} advice="Write a whole number." {...props} />;
}

interface Typed {
  text: string;
  readings: Readings;
  /** What `onChange` was given for it. */
  value: string;
}

function NumberInput({
  read,
  advice,
  value = '',
  onChange,
  onBlur,
  ...props
}: NumberInputProps & { read: (text: string) => Readings; advice: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [lastTyped, setTyped] = useState<Typed | null>(null);
  const [isChecked, setChecked] = useState(false);
  // A value that the page has set since takes the place of what was typed.
  const typed = lastTyped?.value === value ? lastTyped : null;
  const isUnclear = !!typed?.text.trim() && typed.readings.length !== 1;
  const choices = typed?.readings.length === 2 ? typed.readings : null;
  const refusal = isUnclear && (choices ? 'Choose which amount you mean.' : advice);
  useEffect(() => input.current?.setCustomValidity(refusal || ''), [refusal]);

  const type = (text: string): void => {
    const readings = read(text);
    const taken = readings.length === 1 ? readings[0] : '';
    setTyped({ text, readings, value: taken });
    setChecked(false);
    onChange?.(taken);
  };
  const choose = (choice: string): void => {
    setTyped(null);
    onChange?.(choice);
    input.current?.focus();
  };
  return (
    <div>
      <TextInput
        autoComplete="off"
        {...props}
        ref={input}
        value={typed?.text ?? value}
        error={(isChecked && refusal) || props.error}
        onChange={({ currentTarget }) => type(currentTarget.value)}
        onBlur={(event) => {
          // The field then shows the number as it was understood.
          if (!isUnclear) setTyped(null);
          else if (!choices) setChecked(true);
          onBlur?.(event);
        }}
        onInvalid={(event) => {
          event.preventDefault();
          setChecked(true);
        }}
      />
      {choices && (
        <Group gap="xs" mt={6} role="group" aria-label="Which do you mean?">
          <Text size="sm" role="status">
            Which do you mean?
          </Text>
          {[choices[0], unambiguous(choices[1])].map((choice) => (
            <Button key={choice} size="compact-sm" variant="default" onClick={() => choose(choice)}>
              {choice}
            </Button>
          ))}
        </Group>
      )}
    </div>
  );
}

/** Three decimals can be read as thousands, so this gives two or four: 5.00, or 1.2340. */
function unambiguous(fraction: string): string {
  return fraction.endsWith('0') ? fraction.slice(0, -1) : `${fraction}0`;
}
