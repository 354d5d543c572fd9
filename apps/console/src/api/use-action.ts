import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from './api-error';
import { refreshAll } from './query-client';

const closeButtonProps = { 'aria-label': 'Dismiss' };

export function notifyDone(message: ReactNode): void {
  notifications.show({ message, color: 'teal', closeButtonProps });
}

/** For a request that went through and changed nothing, which must not look like a success. */
export function notifyUnchanged(message: string): void {
  notifications.show({ message, color: 'yellow', autoClose: 10_000, closeButtonProps });
}

export function notifyFailed(error: unknown): void {
  const message = messageOf(error);
  notifications.show({ message, color: 'red', autoClose: 10_000, closeButtonProps });
}

/** A change that needs no form. It says how it went, and refreshes what is on the screen. */
export function useAction<Input = void, Result = unknown>(
  run: (input: Input) => Promise<Result>,
  { done, onDone }: { done?: string; onDone?: (result: Result) => unknown } = {},
): UseMutationResult<Result, Error, Input> {
  return useMutation<Result, Error, Input>({
    mutationFn: run,
    onError: notifyFailed,
    onSuccess: async (result) => {
      if (done) notifyDone(done);
      await onDone?.(result);
    },
    onSettled: refreshAll,
  });
}
