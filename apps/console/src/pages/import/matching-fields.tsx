import {
  Checkbox,
  Group,
  Select,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { fieldInWords } from '../../api/wording';
import { inWords } from '../../format/names';
import type { Kind, Layout, Matching, Source, Upload } from './upload';

const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'shift_jis',
  'gbk',
  'utf-16le',
  'utf-8',
];
const DELIMITERS = ['comma', 'semicolon', 'tab', 'space', '|'];
/** A column's option is its name after a prefix, so that no name can be taken for this one. */
const ONE_VALUE = 'value';
const COLUMN = 'column:';

/** How the file is split into cells. */
export function ReadingFields({
  upload,
  layout,
  onChange,
}: {
  upload: Upload;
  layout?: Layout;
  onChange: (upload: Upload) => void;
}): ReactNode {
  const choice = (
    name: 'sheet' | 'encoding' | 'delimiter',
  ): { value: string | null; onChange: (value: string | null) => void } => ({
    value: upload[name] ?? null,
    onChange: (value) => onChange({ ...upload, [name]: value ?? undefined }),
  });
  return (
    <Group align="flex-end">
      {layout?.sheet ? (
        <Select
          label="Sheet"
          data={layout.sheets}
          allowDeselect={false}
          {...choice('sheet')}
          value={layout.sheet}
        />
      ) : (
        <>
          <Select label="Encoding" placeholder="UTF-8" data={ENCODINGS} {...choice('encoding')} />
          <Select
            label="Between cells"
            placeholder="As the file shows"
            data={DELIMITERS}
            {...choice('delimiter')}
          />
        </>
      )}
      <Checkbox
        label="It has no header"
        pb={8}
        checked={upload.no_header ?? false}
        onChange={({ currentTarget }) =>
          onChange({ ...upload, no_header: currentTarget.checked || undefined })
        }
      />
    </Group>
  );
}

interface MatchingProps {
  kind: Kind;
  layout: Layout;
  matching: Matching;
  showErrors: boolean;
  onChange: (matching: Matching) => void;
}

export function MatchingFields({
  kind,
  layout,
  matching,
  showErrors,
  onChange,
}: MatchingProps): ReactNode {
  const change = (changes: Partial<Matching>): void => onChange({ ...matching, ...changes });
  const used = Object.values(matching.sources).map(
    (source) => source && 'column' in source && source.column,
  );
  const unused = layout.columns.map(({ name }) => name).filter((name) => !used.includes(name));

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        {layout.fields.map((field) => (
          <SourceField
            key={field.name}
            field={field}
            columns={layout.columns}
            source={matching.sources[field.name] ?? null}
            showError={showErrors}
            onChange={(source) =>
              change({ sources: { ...matching.sources, [field.name]: source } })
            }
          />
        ))}
      </SimpleGrid>
      {unused.length > 0 && (
        <Text size="sm" className="wraps">
          <strong>Not imported:</strong> {unused.join(', ')}
        </Text>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        <TextInput
          label="Date format"
          placeholder="Such as dd/MM/yyyy"
          value={matching.time_format}
          onChange={({ currentTarget }) => change({ time_format: currentTarget.value })}
        />
        <Select
          label="Decimal mark"
          placeholder="As the file shows"
          data={[
            { value: 'point', label: 'Point: 1,234.50' },
            { value: 'comma', label: 'Comma: 1.234,50' },
          ]}
          value={matching.decimal_mark}
          onChange={(mark) => change({ decimal_mark: mark })}
        />
        <Select
          label="Possible totals"
          placeholder="Refuse such rows"
          data={[
            { value: 'skip', label: 'Skip them' },
            { value: 'import', label: 'Import them' },
          ]}
          value={matching.possible_totals}
          onChange={(action) => change({ possible_totals: action })}
        />
        <Textarea
          label="Translations, one on each line"
          placeholder="field:Their word=ours"
          rows={1}
          resize="vertical"
          value={matching.translations}
          onChange={({ currentTarget }) => change({ translations: currentTarget.value })}
        />
      </SimpleGrid>
      {kind === 'opening' && (
        <Checkbox
          label="Enter voided items again"
          checked={matching.restore_voided}
          onChange={({ currentTarget }) => change({ restore_voided: currentTarget.checked })}
        />
      )}
    </>
  );
}

/** As the messages about the file call it. */
function labelOf(field: string): string {
  return inWords(fieldInWords(field).replace(/[“”]/g, ''));
}

interface SourceProps {
  field: Layout['fields'][number];
  columns: Layout['columns'];
  source: Source;
  showError: boolean;
  onChange: (source: Source) => void;
}

function SourceField({ field, columns, source, showError, onChange }: SourceProps): ReactNode {
  // In a file of opening items "balance" can be either side's, and mixing them up gives money away.
  const label = field.name === 'balance' ? 'Prepaid balance' : labelOf(field.name);
  const column = source && 'column' in source ? source.column : null;
  const toSource = (option: string | null): Source => {
    if (option === null) return null;
    return option === ONE_VALUE ? { value: '' } : { column: option.slice(COLUMN.length) };
  };
  return (
    <Stack gap={4}>
      <Select
        label={label}
        withAsterisk={field.required}
        placeholder={field.default ?? 'Not in the file'}
        clearable
        clearButtonProps={{ 'aria-label': `Leave out ${label}` }}
        data={[
          ...columns.map(({ name }) => ({ value: COLUMN + name, label: name })),
          { value: ONE_VALUE, label: 'One value for all rows' },
        ]}
        value={source && (column === null ? ONE_VALUE : COLUMN + column)}
        error={showError && field.required && !source && 'Choose a column.'}
        onChange={(option) => onChange(toSource(option))}
      />
      {source && 'value' in source ? (
        <TextInput
          aria-label={`${label} of all rows`}
          value={source.value}
          onChange={({ currentTarget }) => onChange({ value: currentTarget.value })}
        />
      ) : (
        <Text size="xs" c="dimmed" truncate>
          {columns.find(({ name }) => name === column)?.samples.join(' · ')}
        </Text>
      )}
    </Stack>
  );
}
