import { optional, parseAmount, parseFields, patched, type DecimalInput } from '@adtill/kernel';
import type { AccountState } from './account-state';

export interface AccountChanges {
  readonly creditLimit: DecimalInput | null | undefined;
  readonly lowFundsThreshold?: DecimalInput | null;
}

export function withChanges(before: AccountState, changes: AccountChanges): AccountState {
  const { lowFundsThreshold: threshold, ...terms } = parseFields({
    creditLimit: () =>
      patched(before.creditLimit, changes.creditLimit, (limit) =>
        parseAmount(limit ?? 0, before.currency),
      ),
    lowFundsThreshold: () =>
      patched(before.alertState.threshold, changes.lowFundsThreshold, (amount) =>
        optional(amount, (given) => parseAmount(given, before.currency)),
      ),
  });
  const peak = terms.creditLimit > before.creditLimit ? 0n : before.alertState.peak;
  return { ...before, ...terms, alertState: { ...before.alertState, threshold, peak } };
}
