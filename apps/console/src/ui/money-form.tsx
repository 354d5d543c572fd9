import { Checkbox, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { codeOf } from '../api/api-error';
import type { MoneyAction } from '../api/bookings';
import { notifyDone, notifyUnchanged } from '../api/use-action';
import { today } from '../format/dates';
import { formatExactMoney } from '../format/numbers';
import {
  required,
  useApiForm,
  type ApiForm,
  type ApiFormOptions,
  type FormProps,
} from './api-form';
import { BookingForm } from './booking-form';
import { closeDialog } from './dialog';
import { OtherTabError, useBooking, type Booking } from './use-booking';

// Money is safe against a double click or a retry because the API counts each reference once, and
// a reference is used again until its outcome is known.

export const RECORDED_BEFORE = 'This reference was recorded before, so nothing was added.';

export function randomCode(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
}

const PREFIXES: Record<MoneyAction['kind'], string> = {
  payment: 'PAY',
  fee: 'FEE',
  refund: 'REFUND',
  credit: 'PROMO',
  reversal: 'REV',
  'credit note': 'CREDIT',
  reissue: 'REISSUE',
  'write-off': 'WRITE-OFF',
};

function newReference({ kind }: MoneyAction): string {
  return `${PREFIXES[kind]}-${today().replaceAll('-', '')}-${randomCode(3)}`;
}

type MoneyValues = { reference: string; isSure: boolean };

interface MoneyFormOptions<Values extends Record<string, unknown>> {
  initialValues: Values;
  validate?: ApiFormOptions<Values & MoneyValues, void>['validate'];
  /** Also says what happened. */
  submit: (values: Values & MoneyValues) => Promise<void>;
  /** For a form that sends a preview's token: replaces a preview that is outdated. */
  previewAgain?: () => Promise<unknown>;
}

type MoneyFormState<Values extends MoneyValues> = ApiForm<Values> & {
  booking: Booking;
  renewReference: () => void;
};

function set<Values extends MoneyValues>(
  form: ApiForm<Values>,
  values: Partial<MoneyValues>,
): void {
  form.setValues((present) => ({ ...present, ...values }));
}

/** A form that moves money. It starts with a new reference, unless the last one got no answer. */
export function useMoneyForm<Values extends Record<string, unknown>>(
  action: MoneyAction,
  { initialValues, validate, submit, previewAgain }: MoneyFormOptions<Values>,
): MoneyFormState<Values & MoneyValues> {
  const booking = useBooking(action);
  const [reference] = useState(() => booking.earlier?.reference ?? newReference(action));
  const form: ApiForm<Values & MoneyValues> = useApiForm({
    initialValues: { ...initialValues, reference, isSure: false },
    validate: { ...validate, reference: required, isSure: ticked } as typeof validate,
    ask: (values) => [booking.questionAbout(values.reference)],
    submit: async (values) => {
      try {
        await booking.send(values.reference.trim(), () => submit(values));
      } catch (error) {
        if (error instanceof OtherTabError) set(form, { reference: error.request.reference });
        if (codeOf(error) === 'preview_outdated') {
          set(form, { isSure: false });
          await previewAgain?.();
        }
        throw error;
      }
    },
    conflicts: { reference_conflict: 'reference' },
    onDone: closeDialog,
  });
  return { ...form, booking, renewReference: () => set(form, { reference: newReference(action) }) };
}

/** The effect is confirmed by a checkbox, because the second click of a double click could hit a button. */
export function MoneyForm<Values extends MoneyValues>({
  form,
  effect,
  isVoidable,
  children,
  ...props
}: FormProps & { form: MoneyFormState<Values>; effect: string; isVoidable?: boolean }): ReactNode {
  return (
    <BookingForm form={form} booking={form.booking} onAnother={form.renewReference} {...props}>
      {children}
      <ReferenceInput {...form.getInputProps('reference')} />
      <Checkbox
        label={isVoidable ? effect : `${effect} This cannot be undone.`}
        {...form.getInputProps('isSure', { type: 'checkbox' })}
      />
    </BookingForm>
  );
}

/** The amount in the sentence that states an effect, which is on screen before any is typed. */
export function amountOrThis(amount: string, currency: string): string {
  return amount === '' ? 'this' : formatExactMoney(amount, currency);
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
