import { Checkbox, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { notifyDone, notifyUnchanged } from '../api/use-action';
import { today } from '../format/dates';
import {
  Form,
  required,
  useApiForm,
  type ApiForm,
  type ApiFormOptions,
  type FormProps,
} from './api-form';
import { closeDialog } from './dialog';

// Money is safe against a double click or a retry because the API counts each reference once, and
// a form keeps its reference for as long as it is open.

export const RECORDED_BEFORE = 'This reference was recorded before, so nothing was added.';

export function randomCode(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
}

type MoneyValues = { reference: string; isSure: boolean };

/** A form that moves money. It starts with a new reference, which begins with `prefix`. */
export function useMoneyForm<Values extends Record<string, unknown>>(
  prefix: string,
  {
    initialValues,
    validate,
    submit,
  }: Pick<ApiFormOptions<Values & MoneyValues, void>, 'validate' | 'submit'> & {
    initialValues: Values;
  },
): ApiForm<Values & MoneyValues> {
  const reference = `${prefix}-${today().replaceAll('-', '')}-${randomCode(3)}`;
  return useApiForm({
    initialValues: { ...initialValues, reference, isSure: false },
    validate: { ...validate, reference: required, isSure: ticked } as typeof validate,
    submit,
    conflicts: { reference_conflict: 'reference' },
    onDone: closeDialog,
  });
}

/** The effect is confirmed by a checkbox, because the second click of a double click could hit a button. */
export function MoneyForm<Values extends MoneyValues>({
  form,
  effect,
  isVoidable,
  children,
  ...props
}: FormProps & { form: ApiForm<Values>; effect: string; isVoidable?: boolean }): ReactNode {
  return (
    <Form form={form} onCancel={closeDialog} {...props}>
      {children}
      <ReferenceInput {...form.getInputProps('reference')} />
      <Checkbox
        label={isVoidable ? effect : `${effect} This cannot be undone.`}
        {...form.getInputProps('isSure', { type: 'checkbox' })}
      />
    </Form>
  );
}

/** Shows `done` only if this call booked something, and was not a repeat. */
export async function sendOnce(call: Promise<{ response: Response }>, done: string): Promise<void> {
  if ((await call).response.status === 201) notifyDone(done);
  else notifyUnchanged(RECORDED_BEFORE);
}

export function ReferenceInput(props: TextInputProps): ReactNode {
  return (
    <TextInput
      label="Reference"
      description="Each reference counts once, so sending again is safe."
      autoComplete="off"
      {...props}
    />
  );
}

export function ticked(isTicked: boolean): string | null {
  return isTicked ? null : 'Tick this to go on.';
}
