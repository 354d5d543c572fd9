import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

/** A click outside does not close it, as that would lose typed text or a secret that is shown once. */
export function openDialog(title: string, children: ReactNode): void {
  modals.open({ title, children, closeOnClickOutside: false });
}

export function closeDialog(): void {
  modals.closeAll();
}

/** Takes the place of the form that made the secret. */
export function showSecret(title: string, advice: ReactNode, secret: string): void {
  closeDialog();
  openDialog(
    title,
    <Stack>
      <Text size="sm">{advice}</Text>
      <Code block className="wraps">
        {secret}
      </Code>
      <Group justify="flex-end" gap="xs">
        {/* Browsers offer the clipboard only over HTTPS and on localhost. */}
        {isSecureContext && (
          <CopyButton value={secret}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
        )}
        <Button onClick={closeDialog}>Done</Button>
      </Group>
    </Stack>,
  );
}
