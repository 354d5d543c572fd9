import { Checkbox, TextInput, type CheckboxProps, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { notifyDone, notifyUnchanged } from '../api/use-action';
import { today } from '../format/dates';
import { closeDialog } from './dialog';

// Money is safe against a double click or a retry because the API counts each reference once, and
// a form keeps its reference for as long as it is open.

export const MONEY_FORM = { conflicts: { reference_conflict: 'reference' }, onDone: closeDialog };

export const RECORDED_BEFORE = 'This reference was recorded before, so nothing was added.';

export function randomCode(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
}

export function newReference(prefix: string): string {
  return `${prefix}-${today().replaceAll('-', '')}-${randomCode(3)}`;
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

/** A checkbox, because the second click of a double click could hit a button. */
export function FinalCheck({
  children,
  ...props
}: CheckboxProps & { children: string }): ReactNode {
  return <Checkbox label={`${children} This cannot be undone.`} {...props} />;
}

export function ticked(isTicked: boolean): string | null {
  return isTicked ? null : 'Tick this to go on.';
}
