import { Text } from '@mantine/core';
import { modals } from '@mantine/modals';

/** Asks before something that cannot be undone, or that a stray click must not do. */
export function confirm(question: {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
}): void {
  modals.openConfirmModal({
    title: question.title,
    children: <Text size="sm">{question.text}</Text>,
    labels: { confirm: question.action, cancel: 'Cancel' },
    confirmProps: { color: 'red' },
    onConfirm: question.onConfirm,
  });
}
