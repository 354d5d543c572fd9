import { Alert, Button, Checkbox, Fieldset, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { codeOf } from '../../api/api-error';
import { api, bodyOf, useApi, type Schemas } from '../../api/client';
import { notifyDone, notifyUnchanged } from '../../api/use-action';
import { formatDate } from '../../format/dates';
import { subtract, sum, toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { isDebit, LINE_PATH, LineFacts, type Line } from './line';
import { NO_PART, PartFields, targetOf, toTarget, type PartValues } from './part-fields';

export function AssignForm({ line }: { line: Line }): ReactNode {
  const whole = line.amount.replace('-', '');
  const [mayBeTyped, setMayBeTyped] = useState(line.reason === 'already_recorded');
  const assign = async (parts: PartValues[], is_new: boolean): Promise<Line> => {
    const body = {
      is_new,
      parts: parts.map((part) => toRequest(part, parts.length > 1 ? null : whole)),
    };
    try {
      const params = { path: { id: line.id } };
      return await bodyOf(api.POST(`${LINE_PATH}/assign`, { params, body }));
    } catch (error) {
      if (codeOf(error) !== 'already_recorded') throw error;
      setMayBeTyped(true);
      throw new Error(
        'A like payment was typed in. Choose it under “For”, or tick that this is another one',
        { cause: error },
      );
    }
  };
  const form = useApiForm({
    initialValues: { parts: suggestedParts(line, whole), is_new: false },
    validate: { parts: { advertiser_id: required } },
    submit: async ({ parts, is_new }) => {
      const { status, note } = await assign(parts, is_new);
      if (status === 'unmatched') notifyUnchanged(`Nothing was booked. ${note ?? ''}`);
      else if (status === 'booked') notifyDone('Line assigned');
      else
        notifyUnchanged('The line is assigned but not booked yet. That goes on in the background.');
    },
    onDone: closeDialog,
  });
  const { parts } = form.values;
  const isSplit = parts.length > 1;
  const amounts = parts.map(({ amount }) => amount).filter(Boolean);
  return (
    <Form
      form={form}
      submitLabel={isDebit(line) ? 'Void payment' : 'Assign'}
      onCancel={closeDialog}
    >
      <LineFacts line={line} />
      <Doubt line={line} />
      {parts.map((part, place) => {
        const fields = <PartFields {...{ form, line, place, isSplit }} />;
        if (!isSplit) return <Stack key={part.key}>{fields}</Stack>;
        return (
          <Fieldset key={part.key} legend={`Part ${place + 1}`}>
            <Stack gap="xs">
              {fields}
              <Button
                variant="subtle"
                size="xs"
                onClick={() => form.removeListItem('parts', place)}
              >
                Remove part {place + 1}
              </Button>
            </Stack>
          </Fieldset>
        );
      })}
      <Group justify="space-between">
        <Button
          variant="default"
          size="xs"
          onClick={() => {
            const key = Math.max(...parts.map((part) => part.key)) + 1;
            form.insertListItem('parts', { ...NO_PART, key });
          }}
        >
          {isSplit ? 'Add a part' : 'Split'}
        </Button>
        {isSplit && (
          <Text size="sm" role="status">
            {formatMoney(subtract(whole, sum(amounts)), line.currency)} left to assign
          </Text>
        )}
      </Group>
      {mayBeTyped && (
        <Checkbox
          label="This is another payment than the one that was typed in"
          {...form.getInputProps('is_new', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}

function Doubt({ line }: { line: Line }): ReactNode {
  const params = { path: { id: line.duplicate_of ?? '' } };
  const other = useApi('get', LINE_PATH, { params }, { enabled: !!line.duplicate_of }).data;
  return (
    <Alert color="yellow" className="wraps">
      {line.explanation} {line.note}
      {other &&
        ` That line is ${other.status}: ${formatMoney(other.amount, other.currency)} on ${formatDate(other.date)}, “${other.text}”.`}
      {isDebit(line) && ' If it is a refund that is recorded already, ignore it.'}
    </Alert>
  );
}

/** All suggestions if they add up to the line, or the only one. Any other choice is finance's. */
function suggestedParts({ suggestions }: Line, whole: string): PartValues[] {
  const parts = suggestions.map((suggestion, key) => ({
    ...NO_PART,
    key,
    advertiser_id: suggestion.advertiser_id,
    target: toTarget(suggestion),
    amount: suggestions.length > 1 ? (suggestion.amount ?? '') : '',
  }));
  const addUp =
    parts.every(({ amount }) => amount !== '' && toUnits(amount) > 0n) &&
    toUnits(sum(parts.map(({ amount }) => amount))) === toUnits(whole);
  if (parts.length === 1 || addUp) return parts;
  const [only, another] = new Set(suggestions.map(({ advertiser_id }) => advertiser_id));
  return [{ ...NO_PART, advertiser_id: another ? null : (only ?? null) }];
}

function toRequest(part: PartValues, whole: string | null): Schemas['BankLinePartRequest'] {
  return {
    advertiser_id: part.advertiser_id,
    ...targetOf(part.target),
    amount: whole ?? orNull(part.amount),
    converted_amount: orNull(part.converted_amount),
  };
}
