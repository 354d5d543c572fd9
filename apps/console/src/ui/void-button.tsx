import { Badge, Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { notifyDone } from '../api/use-action';
import { formatDate } from '../format/dates';
import { inWords } from '../format/names';
import { formatMoney } from '../format/numbers';
import { AdvertiserLine } from './advertiser-line';
import { Form, required, useApiForm } from './api-form';
import type { Column } from './data-table';
import { closeDialog, openDialog } from './dialog';
import { TwoLines } from './two-lines';

interface VoidProps<Result> {
  /** Such as "payment". */
  what: string;
  advertiserId: string;
  /** What voiding does, in a sentence or two. */
  children: ReactNode;
  submit: (body: { reason: string }) => Promise<Result>;
  /** For an effect that can differ from the one that was shown. */
  outcome?: (result: Result) => string;
}

/** A table's last column, for those who may move money. */
export function voidColumn<Row>(cell: (row: Row) => ReactNode): Column<Row> {
  return { header: 'Actions', hideHeader: true, numeric: true, width: 72, cell };
}

export function VoidButton<Result>({
  reference,
  ...props
}: VoidProps<Result> & { reference: string }): ReactNode {
  return (
    <Button
      variant="default"
      size="compact-xs"
      aria-label={`Void ${reference}`}
      onClick={() => openDialog(`Void this ${props.what}?`, <VoidForm {...props} />)}
    >
      Void
    </Button>
  );
}

function VoidForm<Result>({
  what,
  advertiserId,
  children,
  submit,
  outcome,
}: VoidProps<Result>): ReactNode {
  const form = useApiForm({
    initialValues: { reason: '' },
    validate: { reason: required },
    submit: async (body) => {
      const result = await submit(body);
      notifyDone(outcome?.(result) ?? `${inWords(what)} voided`);
    },
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel={`Void ${what}`} onCancel={closeDialog} danger>
      <AdvertiserLine id={advertiserId} />
      <Text size="sm">{children}</Text>
      <TextInput label="Reason" data-autofocus {...form.getInputProps('reason')} />
    </Form>
  );
}

interface Voidable {
  voided_on: string | null;
  void_reason: string | null;
}

/** A row's name above its details or, once it is voided, above the reason. */
export function VoidableName({
  row,
  below,
  children,
}: {
  row: Voidable;
  below: string;
  children: ReactNode;
}): ReactNode {
  const voided = row.voided_on && `Voided on ${formatDate(row.voided_on)}: ${row.void_reason}`;
  return (
    <TwoLines below={voided ?? below}>
      {children} {voided && <Badge color="gray">Void</Badge>}
    </TwoLines>
  );
}

export function VoidableAmount({
  row,
}: {
  row: Voidable & { amount: string; currency: string };
}): ReactNode {
  return (
    <Text span inherit td={row.voided_on ? 'line-through' : undefined}>
      {formatMoney(row.amount, row.currency)}
    </Text>
  );
}
