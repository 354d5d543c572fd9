import { FileInput, Select, SimpleGrid, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Form, useApiForm } from '../../ui/api-form';
import { Panel } from '../../ui/page';
import { ImportSteps } from './import-steps';
import { KINDS, MAX_MEGABYTES, toUpload, type Kind, type Upload } from './upload';

export function ImportTab(): ReactNode {
  const [upload, setUpload] = useState<Upload | null>(null);
  return (
    <Stack maw={860}>
      {upload ? (
        <ImportSteps file={upload} onClose={() => setUpload(null)} />
      ) : (
        <FileForm onChosen={setUpload} />
      )}
    </Stack>
  );
}

function FileForm({ onChosen }: { onChosen: (upload: Upload) => void }): ReactNode {
  const form = useApiForm<{ kind: Kind; file: File | null }, Upload | null>({
    initialValues: { kind: 'advertisers', file: null },
    validate: {
      file: (file) => {
        if (!file) return 'Choose a file.';
        return file.size > MAX_MEGABYTES * 1024 * 1024
          ? `It is larger than ${MAX_MEGABYTES} MB. Split it, or use the command adtill import.`
          : null;
      },
    },
    submit: async ({ kind, file }) => file && toUpload(kind, file),
    onDone: (upload) => upload && onChosen(upload),
  });
  return (
    <Panel
      title="Import a file"
      description="You match its columns and see a dry run before anything is saved."
    >
      <Form form={form} submitLabel="Match columns">
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Select
            label="What it holds"
            description={KINDS[form.values.kind].description}
            allowDeselect={false}
            data={Object.entries(KINDS).map(([value, { label }]) => ({ value, label }))}
            {...form.getInputProps('kind')}
          />
          <FileInput
            label="File"
            description={`CSV, TSV, JSON Lines or an .xlsx workbook, up to ${MAX_MEGABYTES} MB.`}
            placeholder="Choose a file"
            {...form.getInputProps('file')}
          />
        </SimpleGrid>
      </Form>
    </Panel>
  );
}
