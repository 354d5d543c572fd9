import { Combobox, InputBase, ScrollArea, useCombobox, type TextInputProps } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { TwoLines } from './two-lines';
import { hasName, useNameSearch, type Choice, type ChoiceSource } from './use-name-search';

export interface PickerProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** An id. */
  value?: string | null;
  onChange?: (id: string | null) => void;
  /** True while the field shows text that `value` does not stand for. A `Form` checks this itself. */
  onUnpickedChange?: (isUnpicked: boolean) => void;
  clearable?: boolean;
}

interface NamePickerProps extends PickerProps {
  /** Such as "advertiser". */
  noun: string;
  source: ChoiceSource;
  /** What `value` stands for, once it has loaded. */
  chosen: Choice | undefined;
}

/**
 * Picks a record by its name. On Enter or on leaving the field, typed text is taken if exactly one
 * record has that name, and otherwise stays there with an error. Mantine's `Select` would drop it.
 */
export function NamePicker({
  noun,
  source,
  chosen: loaded,
  value,
  onChange,
  onUnpickedChange,
  clearable,
  ...props
}: NamePickerProps): ReactNode {
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  // The records that have the typed name, when it was refused for matching none or several.
  const [named, setNamed] = useState<Choice[] | null>(null);
  // Shown until the record has loaded, so that the field does not go blank in between.
  const [taken, setTaken] = useState<Choice | undefined>();
  const chosen = loaded ?? (taken?.id === value ? taken : undefined);
  const name = typed?.trim() ?? '';
  const search = useNameSearch(source, name);
  const chosenText = useChosenText(source, chosen);

  const showText = (text: string | null): void => {
    search.cancel();
    combobox.resetSelectedOption();
    setNamed(null);
    setTyped(text);
  };
  const take = (choice?: Choice): void => {
    showText(null);
    setTaken(choice);
    combobox.closeDropdown();
    if ((choice?.id ?? '') !== (value ?? '')) onChange?.(choice?.id ?? null);
  };
  const takeOrRefuseTyped = (): void => {
    if (typed === null) return;
    if (name === '') take();
    else if (chosen && name === chosenText) take(chosen);
    else search.findNamed((all) => (all.length === 1 ? take(all[0]) : setNamed(all)));
  };
  const takeOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || typed === null) return;
    event.preventDefault();
    if (combobox.getSelectedOptionIndex() === -1) takeOrRefuseTyped();
  };

  const isUnpicked = typed !== null;
  useDidUpdate(() => showText(null), [value]);
  useEffect(() => {
    input.current?.setCustomValidity(isUnpicked ? `Pick the ${noun} from the list.` : '');
    onUnpickedChange?.(isUnpicked);
  }, [isUnpicked, noun, onUnpickedChange]);

  const failure = search.error ? messageOf(search.error) : null;
  const refusal = named ? refusalOf(noun, named) : isUnpicked && failure;
  const choices = named?.length ? named : search.choices;
  const nothing = search.isSearching ? 'Searching…' : `No ${noun} has that name`;
  return (
    <Combobox
      store={combobox}
      onOptionSubmit={(id) => take(choices.find((choice) => choice.id === id))}
      keepMounted={false}
      offset={4}
    >
      <Combobox.Target withExpandedAttribute>
        <InputBase
          {...props}
          ref={input}
          // A filter whose record cannot be read still filters, so it must not say "All".
          placeholder={value && !chosen ? `One ${noun}` : props.placeholder}
          value={typed ?? chosenText}
          error={refusal || props.error}
          rightSection={
            clearable && (value || isUnpicked) ? (
              <Combobox.ClearButton aria-label="Clear" onClear={() => take()} />
            ) : (
              <Combobox.Chevron />
            )
          }
          rightSectionPointerEvents={clearable && (value || isUnpicked) ? 'all' : 'none'}
          onChange={({ currentTarget }) => {
            showText(currentTarget.value);
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onKeyDown={takeOnEnter}
          onBlur={() => {
            combobox.closeDropdown();
            takeOrRefuseTyped();
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        {/* The open list covers the field's own error. */}
        {refusal && (
          <Combobox.Header c="var(--mantine-color-error)" fz="xs" aria-hidden>
            {refusal}
          </Combobox.Header>
        )}
        <ScrollArea.Autosize mah={260} type="scroll">
          <Combobox.Options aria-label={`Matching ${noun}s`}>
            {choices.map((choice) => (
              <Combobox.Option key={choice.id} value={choice.id} active={choice.id === value}>
                <TwoLines below={choice.detail}>{choice.name}</TwoLines>
              </Combobox.Option>
            ))}
          </Combobox.Options>
        </ScrollArea.Autosize>
        {choices.length === 0 && !refusal && <Combobox.Empty>{failure ?? nothing}</Combobox.Empty>}
      </Combobox.Dropdown>
    </Combobox>
  );
}

/** The name, with its detail if another record has the same one. */
function useChosenText(source: ChoiceSource, chosen: Choice | undefined): string {
  const { choices } = useNameSearch(source, chosen?.name ?? '');
  if (!chosen) return '';
  const isShared = choices.some((other) => other.id !== chosen.id && hasName(other, chosen.name));
  return isShared ? `${chosen.name} (${chosen.detail})` : chosen.name;
}

function refusalOf(noun: string, named: readonly Choice[]): string {
  return named.length === 0
    ? `No ${noun} has exactly this name. Pick one from the list.`
    : `${named.length} ${noun}s have this name. Pick one from the list.`;
}
