import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, useApi } from '../../api/client';
import { formatDate } from '../../format/dates';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { DateField } from '../../ui/inputs';
import { ticked } from '../../ui/money-form';
import { Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { FinanceButton } from '../advertisers/finance-button';

const PATH = '/api/v1/books';

export function BooksLock(): ReactNode {
  const query = useApi('get', PATH);
  return (
    <Loaded query={query}>
      {({ locked_through: day }) => (
        <Panel
          title={
            day ? `The books are locked through ${formatDate(day)}` : 'The books are not locked'
          }
          description="Whatever would count for a locked day counts for the first open one, so a locked period’s trial balance never moves."
          actions={
            <FinanceButton label={day ? 'Change lock' : 'Lock the books'} variant="default">
              <LockForm present={day} />
            </FinanceButton>
          }
        />
      )}
    </Loaded>
  );
}

function LockForm({ present }: { present: string | null }): ReactNode {
  const reopens = (day: string): boolean => present !== null && day < present;
  const form = useApiForm({
    initialValues: { locked_through: present ?? '', isSure: false },
    validate: {
      locked_through: (day) => (present ? null : required(day)),
      isSure: (isTicked, { locked_through: day }) => (reopens(day) ? ticked(isTicked) : null),
    },
    ask: async ({ locked_through: typed }) => {
      const { locked_through: day } = await bodyOf(api.GET(PATH));
      const now = day ? `locked through ${formatDate(day)}` : 'not locked';
      return [
        day !== present &&
          day !== orNull(typed) &&
          `The lock has changed since you opened this: the books are now ${now}. Replace that?`,
      ];
    },
    submit: ({ locked_through: day }) => api.PUT(PATH, { body: { locked_through: orNull(day) } }),
    done: 'Lock saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save lock" onCancel={closeDialog}>
      <DateField
        label="Locked through"
        description={`A day that has ended in every time zone.${present ? ' Leave it blank to open all days.' : ''}`}
        data-autofocus
        {...form.getInputProps('locked_through')}
      />
      {reopens(form.values.locked_through) && (
        <Checkbox
          label="Open days that were locked. Their figures can then change again."
          {...form.getInputProps('isSure', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}
