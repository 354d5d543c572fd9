import {
  ConflictError,
  InvalidError,
  parseEventText,
  parseField,
  parseFields,
  required,
  type NewEvent,
} from '@adtill/kernel';
import { PurchaseReturned } from '../../serving.events';
import type { Purchase } from './purchase';

export interface ReturnDraft {
  readonly reference: string;
  /** Null for the whole order. */
  readonly items: readonly unknown[] | null;
}

export interface PurchaseReturn {
  readonly purchaseId: string;
  readonly reference: string;
  /** Their places in the order, from 0 and rising. */
  readonly lines: readonly number[];
}

/** An item stands for every line that has it. */
export function parseReturn(purchase: Purchase, draft: ReturnDraft): PurchaseReturn {
  const bought = new Set<unknown>(purchase.lines.map(({ item }) => item));
  const checkBought = (item: unknown): unknown => {
    if (!bought.has(item)) throw new InvalidError('must be an item of this purchase');
    return item;
  };
  const { reference, items } = parseFields({
    reference: () => parseEventText(draft.reference).trim(),
    items: () => draft.items?.map((item, place) => parseField(String(place), item, checkBought)),
  });
  const named = new Set(items ?? bought);
  const lines = purchase.lines.flatMap(({ item }, line) => (named.has(item) ? [line] : []));
  return { purchaseId: purchase.id, reference, lines };
}

export function assertSameReturn(first: PurchaseReturn, repeat: PurchaseReturn): void {
  if (first.lines.join() === repeat.lines.join()) return;
  throw new ConflictError(
    'reference_conflict',
    'This reference was already used to return other items. If this is a new return, give it a reference of its own',
  );
}

export function returnChange(purchase: Purchase, { reference, lines }: PurchaseReturn): NewEvent {
  const items = lines.map((line) => required(purchase.lines[line], 'a returned line').item);
  return PurchaseReturned.create({
    subjectId: purchase.id,
    subjectName: null,
    advertiserId: null,
    before: null,
    after: { reference, items },
  });
}
