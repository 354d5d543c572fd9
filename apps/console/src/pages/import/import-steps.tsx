import { Alert, Button, Group, Stack } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { asHarmless } from '../../api/harmless';
import { refreshAll } from '../../api/query-client';
import { notifyDone, notifyFailed } from '../../api/use-action';
import { counted } from '../../format/numbers';
import { useIsOnScreen } from '../../ui/dialog';
import { randomCode } from '../../ui/money-form';
import { Panel } from '../../ui/page';
import { singleClick } from '../../ui/single-click';
import { Loading } from '../../ui/states';
import { ImportResult } from './import-result';
import { MatchingFields, ReadingFields } from './matching-fields';
import {
  KINDS,
  readLayout,
  sendImport,
  suggestedMatching,
  type Layout,
  type Matching,
  type Result,
  type Upload,
} from './upload';

interface StepProps {
  upload: Upload;
  layout: Layout;
  onClose: () => void;
}

/** Takes a chosen file through matching, a dry run and the import. */
export function ImportSteps({ file, onClose }: { file: Upload; onClose: () => void }): ReactNode {
  const [upload, setUpload] = useState(file);
  const { bytes: _, ...reading } = upload;
  const layout = useQuery({
    queryKey: ['file_columns', useId(), reading],
    queryFn: () => readLayout(upload).catch(asHarmless('The file could not be read')),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const readingFields = <ReadingFields upload={upload} layout={layout.data} onChange={setUpload} />;
  return (
    <Panel title={`${KINDS[upload.kind].label} from ${upload.name}`}>
      {layout.data ? (
        <Matcher
          key={JSON.stringify(reading)}
          upload={upload}
          layout={layout.data}
          onClose={onClose}
        >
          {readingFields}
        </Matcher>
      ) : (
        <Stack>
          {readingFields}
          {layout.error ? <Failure error={layout.error} /> : <Loading />}
          <Group justify="flex-end">
            <Button variant="default" onClick={onClose}>
              Choose another file
            </Button>
          </Group>
        </Stack>
      )}
    </Panel>
  );
}

function Matcher({ children, ...props }: StepProps & { children: ReactNode }): ReactNode {
  const { upload, layout, onClose } = props;
  const [matching, setMatching] = useState(() => suggestedMatching(layout));
  const [isChecked, setChecked] = useState(false);
  // The key belongs to this dry run, so however often it is confirmed, there is one import.
  const dryRun = useMutation({
    mutationFn: async (tried: Matching) => ({
      matching: tried,
      preview: await sendImport(upload, layout, tried).catch(
        asHarmless('The dry run could not be made'),
      ),
      importKey: randomCode(16),
    }),
  });
  if (dryRun.data) return <Confirmation {...props} {...dryRun.data} onBack={dryRun.reset} />;

  const isComplete = layout.fields.every(
    ({ name, required }) => !required || matching.sources[name],
  );
  return (
    <Stack>
      {children}
      <MatchingFields
        kind={upload.kind}
        layout={layout}
        matching={matching}
        showErrors={isChecked}
        onChange={setMatching}
      />
      {dryRun.error && <Failure error={dryRun.error} />}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          Choose another file
        </Button>
        <Button
          loading={dryRun.isPending}
          onClick={() => {
            setChecked(true);
            if (isComplete) dryRun.mutate(matching);
          }}
        >
          Dry run
        </Button>
      </Group>
    </Stack>
  );
}

interface ConfirmationProps extends StepProps {
  matching: Matching;
  preview: Result;
  importKey: string;
  onBack: () => void;
}

function Confirmation({
  upload,
  layout,
  matching,
  preview,
  importKey,
  onBack,
  onClose,
}: ConfirmationProps): ReactNode {
  const isOnScreen = useIsOnScreen();
  const importing = useMutation({
    mutationFn: () => sendImport(upload, layout, matching, importKey),
    onSuccess: () => {
      if (!isOnScreen()) notifyDone(`Imported ${upload.name}`);
    },
    onError: (error) => {
      if (!isOnScreen())
        notifyFailed(new Error(`The import of ${upload.name}: ${messageOf(error)}`));
    },
    onSettled: () => void refreshAll(),
  });
  const changes = preview.created + (preview.updated ?? 0);
  return (
    <Stack>
      <ImportResult result={importing.data ?? preview} />
      {importing.error && (
        <Failure error={importing.error}>Importing again is safe: no row is saved twice.</Failure>
      )}
      <Group justify="flex-end" gap="xs">
        {importing.data ? (
          <Button onClick={singleClick(onClose)}>Import another file</Button>
        ) : (
          <>
            <Button variant="default" disabled={importing.isPending} onClick={onBack}>
              Back
            </Button>
            {changes > 0 && (
              <Button loading={importing.isPending} onClick={singleClick(() => importing.mutate())}>
                Import {counted(changes, 'row')}
              </Button>
            )}
          </>
        )}
      </Group>
    </Stack>
  );
}

function Failure({ error, children }: { error: Error; children?: ReactNode }): ReactNode {
  return (
    <Alert color="red" className="wraps">
      {messageOf(error)} {children}
    </Alert>
  );
}
