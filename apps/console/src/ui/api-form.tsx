import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconHelpCircle } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode, type SubmitEvent } from 'react';
import { isBadDate } from './date-inputs';
import { singleClick } from './single-click';
import type { Submission } from './use-api-form';

export { useApiForm, type ApiForm, type ApiFormOptions } from './use-api-form';
export { useEditForm } from './use-edit-form';

export interface FormProps {
  form: { submission: Submission };
  submitLabel: string;
  onCancel?: () => unknown;
  /** One button, as wide as the form. */
  wide?: boolean;
  danger?: boolean;
  children: ReactNode;
}

export function Form({
  form,
  submitLabel,
  onCancel,
  wide,
  danger,
  children,
}: FormProps): ReactNode {
  const { onSubmit, isPending, failure, refusals } = form.submission;
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-question]')?.focus();
  }, [refusals]);
  const submitIfReadable = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    // A picker or an amount sets a custom error while its text stands for no value.
    const unreadable = [...event.currentTarget.querySelectorAll('input')].filter(
      (input) => input.willValidate && (isBadDate(input) || input.validity.customError),
    );
    if (unreadable.length === 0) onSubmit(event);
    for (const input of unreadable.toReversed()) input.reportValidity();
    unreadable[0]?.focus();
  };
  return (
    <form ref={element} onSubmit={submitIfReadable} noValidate>
      <Stack>
        {children}
        <Questions {...form.submission} />
        {failure && (
          <Alert color="red" icon={<IconAlertCircle />}>
            {failure}
          </Alert>
        )}
        <Group justify="flex-end" gap="xs" mt="xs">
          {onCancel && (
            <Button variant="default" onClick={() => onCancel()}>
              Cancel
            </Button>
          )}
          <Button
            type="submit"
            loading={isPending}
            onClick={singleClick()}
            fullWidth={wide}
            color={danger ? 'red' : undefined}
          >
            {submitLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

function Questions({ questions, isConfirmed, setConfirmed }: Submission): ReactNode {
  if (questions.length === 0) return null;
  return (
    <Alert color="yellow" icon={<IconHelpCircle />} title="Nothing is saved yet">
      <Stack gap="xs">
        {questions.map((question) => (
          <Text key={question} size="sm">
            {question}
          </Text>
        ))}
        <Checkbox
          label="Yes, that is what I mean"
          checked={isConfirmed}
          onChange={({ currentTarget }) => setConfirmed(currentTarget.checked)}
          data-question
        />
      </Stack>
    </Alert>
  );
}

/** A field left blank is sent as null. */
export function orNull(text: string | null): string | null {
  const trimmed = text?.trim() ?? '';
  return trimmed === '' ? null : trimmed;
}

export function required(value: string | null): string | null {
  return orNull(value) === null ? 'Fill this in.' : null;
}
