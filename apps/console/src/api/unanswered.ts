import { readLocalStorageValue } from '@mantine/hooks';
import type { MoneyAction } from './bookings';

// A request that moves money is noted here before it is sent, and until it is answered. The note
// outlasts the form, the page and the tab. It holds no name and no amount.

export interface Unanswered {
  action: MoneyAction;
  reference: string;
  sentAt: string;
  /** Its outcome has been shown outside its form. */
  isReported?: boolean;
}

const PREFIX = 'adtill-unanswered:';

function keyOf({ kind, advertiserId, invoiceId }: MoneyAction): string {
  return `${PREFIX}${kind}:${invoiceId ?? advertiserId}`;
}

function read(key: string): Unanswered | null {
  return readLocalStorageValue<Unanswered | null>({ key, defaultValue: null });
}

/** A browser may forbid storage. A reference then lasts only as long as its form. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export function findUnanswered(action: MoneyAction): Unanswered | null {
  return read(keyOf(action));
}

export function listUnanswered(): Unanswered[] {
  const keys = withStorage(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => read(key) ?? []);
}

export function keepUnanswered(request: Unanswered): void {
  withStorage((storage) => storage.setItem(keyOf(request.action), JSON.stringify(request)));
}

export function isUnanswered({ action, reference }: Unanswered): boolean {
  return findUnanswered(action)?.reference === reference;
}

export function forgetUnanswered(request: Unanswered): void {
  if (isUnanswered(request)) withStorage((storage) => storage.removeItem(keyOf(request.action)));
}
