import { Text } from '@mantine/core';
import { modals } from '@mantine/modals';

/** Asks before something that cannot be undone, or that a stray click must not do. */
export function confirm(question: {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
}): void {
  // The button can be pressed again while the dialog fades.
  let isAnswered = false;
  modals.openConfirmModal({
    title: question.title,
    children: <Text size="sm">{question.text}</Text>,
    labels: { confirm: question.action, cancel: 'Cancel' },
    confirmProps: { color: 'red' },
    onConfirm: () => {
      if (!isAnswered) question.onConfirm();
      isAnswered = true;
    },
  });
}
