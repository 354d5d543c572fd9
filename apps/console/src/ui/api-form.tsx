import { Alert, Button, Group, Stack } from '@mantine/core';
import { useForm, type FormRulesRecord, type UseFormReturnType } from '@mantine/form';
import { IconAlertCircle } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { ApiError, asSentence, messageOf, statusOf } from '../api/api-error';
import { refreshAll } from '../api/query-client';
import { notifyDone } from '../api/use-action';

export interface ApiFormOptions<Values extends Record<string, unknown>, Result> {
  /** Named as in the request's body, so that the API's errors find their fields. */
  initialValues: Values;
  validate?: FormRulesRecord<Values>;
  submit: (values: Values) => Promise<Result>;
  done?: string;
  onDone?: (result: Result) => unknown;
  /** The field beside which a conflict belongs, by its code. */
  conflicts?: Record<string, string>;
}

interface Submission {
  onSubmit: ReturnType<UseFormReturnType<Record<string, unknown>>['onSubmit']>;
  isPending: boolean;
  /** What went wrong and belongs to no field. */
  failure: string | null;
  refusals: number;
}

export type ApiForm<Values extends Record<string, unknown>> = UseFormReturnType<Values> & {
  submission: Submission;
};

/** Mantine's form, sent to the API. Each `errors[].pointer` of a refusal lands beside its field. */
export function useApiForm<Values extends Record<string, unknown>, Result>(
  options: ApiFormOptions<Values, Result>,
): ApiForm<Values> {
  const { initialValues, validate, submit, done, onDone, conflicts } = options;
  const form = useForm<Values>({ initialValues, validate });
  const [failure, setFailure] = useState<string | null>(null);
  const [refusals, setRefusals] = useState(0);

  const showErrors = (error: Error): void => {
    const problem = error instanceof ApiError ? error.problem : null;
    const conflicting = problem && conflicts?.[problem.code];
    const errors = conflicting
      ? [{ path: conflicting, detail: problem.detail }]
      : (problem?.errors ?? []).map(({ pointer, detail }) => ({
          path: pointer.slice(1).replaceAll('/', '.'),
          detail,
        }));
    const placed = errors.filter(({ path }) => form.getInputNode(path));
    form.setErrors(
      Object.fromEntries(placed.map(({ path, detail }) => [path, asSentence(detail)])),
    );
    if (errors.length === 0 || placed.length < errors.length) setFailure(messageOf(error));
    setRefusals((count) => count + 1);
  };

  const { mutate, isPending } = useMutation({
    mutationFn: submit,
    onError: (error) => {
      showErrors(error);
      // Without a refusal, the change may have been made. A page that hid it would invite a second one.
      if ((statusOf(error) ?? 500) >= 500) void refreshAll();
    },
    onSuccess: async (result) => {
      if (done) notifyDone(done);
      await refreshAll();
      await onDone?.(result);
    },
  });
  const onSubmit = form.onSubmit(
    (values) => {
      setFailure(null);
      if (!isPending) mutate(values);
    },
    () => setRefusals((count) => count + 1),
  );
  return { ...form, submission: { onSubmit, isPending, failure, refusals } };
}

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
    element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [refusals]);
  const submitIfReadable = (event: SubmitEvent<HTMLFormElement>): void => {
    // A date that is only half typed reads as empty, and would be saved as no date.
    // A picker sets a custom error while its text stands for no record.
    const unreadable = [...event.currentTarget.querySelectorAll('input')].find(
      ({ validity }) => validity.badInput || validity.customError,
    );
    event.preventDefault();
    if (unreadable) unreadable.reportValidity();
    else onSubmit(event);
  };
  return (
    <form ref={element} onSubmit={submitIfReadable} noValidate>
      <Stack>
        {children}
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

/** A field left blank is sent as null. */
export function orNull(text: string | null): string | null {
  const trimmed = text?.trim() ?? '';
  return trimmed === '' ? null : trimmed;
}

export function required(value: string | null): string | null {
  return orNull(value) === null ? 'Fill this in.' : null;
}
