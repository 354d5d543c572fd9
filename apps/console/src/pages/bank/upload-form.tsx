import { Button, FileInput, Group, Stack } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../../api/api-error';
import { api, bodyOf } from '../../api/client';
import { asHarmless } from '../../api/harmless';
import { notifyDone, useAction } from '../../api/use-action';
import { formatCount } from '../../format/numbers';
import { Form, useApiForm } from '../../ui/api-form';
import { closeDialog, useIsOnScreen } from '../../ui/dialog';
import { singleClick } from '../../ui/single-click';
import { ImportResult, type Result } from './import-result';
import {
  inFormWords,
  NO_OPTIONS,
  TableOptionFields,
  toQuery,
  type TableOptions,
} from './table-options';

type Upload = Pick<TableOptions, keyof TableOptions> & { file: File | null };

const MAX_NAME_LENGTH = 200;
/** A server refuses a larger one before it has all arrived, which a browser takes for a lost connection. */
const MAX_BYTES = 16 * 1024 * 1024;

function isTable(file: File | null): boolean {
  return file !== null && !/\.xml$/i.test(file.name);
}

async function send({ file, ...options }: Upload, dry_run: boolean): Promise<Result> {
  const name = file?.name.slice(-MAX_NAME_LENGTH);
  try {
    return await bodyOf(
      api.POST('/api/v1/bank-statements', {
        params: { query: { ...(isTable(file) && toQuery(options)), name, dry_run } },
        body: '',
        bodySerializer: () => file,
        headers: { 'content-type': 'application/octet-stream' },
      }),
    );
  } catch (error) {
    if (!(error instanceof ApiError) || error.problem.status !== 400) throw error;
    throw new Error(inFormWords(error.message), { cause: error });
  }
}

/** Shows what a file would do before it does it. This browser remembers how the last table was read. */
export function UploadForm(): ReactNode {
  const [remembered, remember] = useLocalStorage({
    key: 'adtill-bank-table',
    defaultValue: NO_OPTIONS,
    getInitialValueInEffect: false,
  });
  const [result, setResult] = useState<Result | null>(null);
  const form = useApiForm<Upload, Result>({
    initialValues: { ...remembered, file: null },
    validate: {
      file: (file) => {
        if (!file) return 'Choose a file.';
        return file.size > MAX_BYTES ? 'It is larger than 16 MB. Export fewer days.' : null;
      },
    },
    submit: (upload) => send(upload, true).catch(asHarmless('The preview could not be made')),
    onDone: setResult,
  });
  const { file, ...options } = form.values;
  const isOnScreen = useIsOnScreen();
  const importing = useAction(() => send(form.values, false), {
    onDone: (imported) => {
      if (isTable(file)) remember(options);
      setResult(imported);
      if (!isOnScreen())
        notifyDone(
          `Imported ${imported.name}: ${formatCount(imported.booked)} booked, ${formatCount(imported.unmatched)} unmatched, ${formatCount(imported.rejected)} unreadable`,
        );
    },
  });

  if (!result) {
    return (
      <Form form={form} submitLabel="Preview" onCancel={closeDialog}>
        <FileInput
          label="Statement"
          description="CAMT.053 or CSV. Days that you have imported before are not booked again."
          placeholder="Choose a file"
          {...form.getInputProps('file')}
        />
        {isTable(file) && <TableOptionFields form={form} />}
      </Form>
    );
  }
  return (
    <Stack>
      <ImportResult result={result} />
      <Group justify="flex-end" gap="xs">
        {result.dry_run ? (
          <>
            <Button
              variant="default"
              disabled={importing.isPending}
              onClick={() => setResult(null)}
            >
              Back
            </Button>
            <Button loading={importing.isPending} onClick={singleClick(() => importing.mutate())}>
              Import
            </Button>
          </>
        ) : (
          <Button onClick={singleClick(closeDialog)}>Done</Button>
        )}
      </Group>
    </Stack>
  );
}
