import { Fieldset, Select, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { inScreenWords } from '../../api/wording';
import type { paths } from '../../../../../.generated/api';

type Query = NonNullable<paths['/api/v1/bank-statements']['post']['parameters']['query']>;

const COLUMNS = {
  date: 'Date',
  amount: 'Amount',
  text: 'Text',
  currency: 'Currency',
  counterparty: 'Counterparty',
  id: 'Id',
  debit: 'Debit',
  direction: 'Direction',
  status: 'Status',
  account: 'Account',
};

/** Typed for a column that is not to be read. */
const NONE = '-';

export interface TableOptions {
  columns: Partial<Record<string, string>>;
  currency: string;
  time_format: string;
  decimal_mark: Query['decimal_mark'] | null;
  encoding: string | null;
}

export const NO_OPTIONS: TableOptions = {
  columns: Object.fromEntries(Object.keys(COLUMNS).map((field) => [field, ''])),
  currency: '',
  time_format: '',
  decimal_mark: null,
  encoding: null,
};

export function toQuery({ columns, currency, ...options }: TableOptions): Query {
  const named = Object.entries(columns).map(([field, column = '']) => [field, column.trim()]);
  const set = named.filter(([, column]) => column === NONE).map(([field]) => `${String(field)}=`);
  return {
    map: named.filter(([, column]) => column && column !== NONE).map((pair) => pair.join('=')),
    set: currency.trim() ? [...set, `currency=${currency.trim()}`] : set,
    time_format: options.time_format.trim() || undefined,
    decimal_mark: options.decimal_mark ?? undefined,
    encoding: options.encoding ?? undefined,
  };
}

/** The API advises in the names of its parameters, which are fields here. */
export function inFormWords(advice: string): string {
  const words = advice
    .replace(/ for map=\S+=[^\n]*/g, '')
    .replace(/:\n +- /, ' ')
    .replace(/\n +- (.)/g, (_, first: string) => `. ${first.toUpperCase()}`)
    .replace(/, or give all rows one value with set=(?!currency)\w+=VALUE/g, '')
    .replace(/with map=(\w+)=COLUMN/g, 'under “Columns”')
    .replace(/with set=currency=VALUE/g, 'as “Currency of all rows”')
    .replace(/(?:with|use) set=\w+=(?!\S)/g, `by typing ${NONE} as its column`)
    .replace(/\b(time_format|decimal_mark|encoding)=/g, (_, name: string) =>
      name === 'encoding' ? '' : `the ${name === 'time_format' ? 'date format' : 'decimal mark'} `,
    );
  return inScreenWords(words);
}

export function TableOptionFields({
  form,
}: {
  form: Pick<UseFormReturnType<Record<string, unknown>>, 'getInputProps'>;
}): ReactNode {
  return (
    <>
      <Fieldset legend="Columns, where your bank has other names for them">
        <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
          {Object.entries(COLUMNS).map(([field, label]) => (
            <TextInput
              key={field}
              size="xs"
              label={`${label} column`}
              placeholder={field}
              {...form.getInputProps(`columns.${field}`)}
            />
          ))}
        </SimpleGrid>
      </Fieldset>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
        <TextInput size="xs" label="Currency of all rows" {...form.getInputProps('currency')} />
        <TextInput
          size="xs"
          label="Date format"
          placeholder="As the file shows"
          {...form.getInputProps('time_format')}
        />
        <Select
          size="xs"
          label="Decimal mark"
          placeholder="As the file shows"
          clearable
          data={[
            { value: 'point', label: 'Point: 1,234.50' },
            { value: 'comma', label: 'Comma: 1.234,50' },
          ]}
          {...form.getInputProps('decimal_mark')}
        />
        <Select
          size="xs"
          label="Encoding"
          placeholder="UTF-8"
          clearable
          data={['windows-1252', 'windows-1250', 'windows-1251', 'shift_jis', 'gbk', 'utf-16le']}
          {...form.getInputProps('encoding')}
        />
      </SimpleGrid>
    </>
  );
}
