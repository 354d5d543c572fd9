import { Button, Code, CopyButton, Group, Stack, Text, type ModalProps } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { modals, ModalsProvider } from '@mantine/modals';
import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** Fires as the dialog closes. Its content stays mounted a little longer, while it fades. */
const ClosedContext = createContext<AbortSignal | null>(null);

/** A dialog belongs to the page that opened it, and closes when that page is left. */
export function DialogProvider({
  isCovered,
  children,
}: {
  /** Something else has the screen, and with it the keyboard. */
  isCovered: boolean;
  children: ReactNode;
}): ReactNode {
  const { key, pathname } = useLocation();
  const wentThroughHistory = useNavigationType() === NavigationType.Pop;
  const last = useRef({ key, pathname });
  useEffect(() => {
    // A filter that a page writes to the address leaves the page where it is.
    const hasLeft = wentThroughHistory || pathname !== last.current.pathname;
    if (key !== last.current.key && hasLeft) closeDialog();
    last.current = { key, pathname };
  }, [key, pathname, wentThroughHistory]);
  const modalProps = { closeOnEscape: !isCovered, lockScroll: !isCovered, trapFocus: !isCovered };
  return <ModalsProvider modalProps={modalProps}>{children}</ModalsProvider>;
}

/** A click outside does not close it, as that would lose typed text or a secret that is shown once. */
export function openDialog(
  title: string,
  children: ReactNode,
  options: Pick<ModalProps, 'size' | 'closeOnClickOutside'> = {},
): void {
  const closed = new AbortController();
  // eslint-disable-next-line no-restricted-syntax -- This is the one place that opens a dialog.
  modals.open({
    title,
    // The key keeps what was typed in a fading dialog out of the next one.
    children: (
      <ClosedContext key={randomId()} value={closed.signal}>
        {children}
      </ClosedContext>
    ),
    closeOnClickOutside: false,
    onClose: () => closed.abort(),
    ...options,
  });
}

export function closeDialog(): void {
  modals.closeAll();
}

/** For an answer that comes late: whether anybody would see what this component shows of it. */
export function useIsOnScreen(): () => boolean {
  const closed = use(ClosedContext);
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  return () => isMounted.current && !closed?.aborted;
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
