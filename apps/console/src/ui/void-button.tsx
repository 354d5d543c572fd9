import { Badge, Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate } from '../format/dates';
import { inWords } from '../format/names';
import { formatMoney } from '../format/numbers';
import { AdvertiserLine } from './advertiser-line';
import { Form, required, useApiForm } from './api-form';
import type { Column } from './data-table';
import { closeDialog, openDialog } from './dialog';
import { TwoLines } from './two-lines';

interface VoidProps {
  /** Such as "payment". */
  what: string;
  advertiserId?: string;
  /** What voiding does, in a sentence or two. */
  children: ReactNode;
  submit: (body: { reason: string }) => Promise<unknown>;
}

/** A table's last column, for those who may move money. */
export function voidColumn<Row>(cell: (row: Row) => ReactNode): Column<Row> {
  return { header: 'Actions', hideHeader: true, numeric: true, width: 72, cell };
}

export function VoidButton({ reference, ...props }: VoidProps & { reference: string }): ReactNode {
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

function VoidForm({ what, advertiserId, children, submit }: VoidProps): ReactNode {
  const form = useApiForm({
    initialValues: { reason: '' },
    validate: { reason: required },
    submit,
    done: `${inWords(what)} voided`,
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel={`Void ${what}`} onCancel={closeDialog} danger>
      {advertiserId && <AdvertiserLine id={advertiserId} />}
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
