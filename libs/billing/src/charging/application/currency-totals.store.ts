export abstract class CurrencyTotalsStore {
  /** Replaces the parts of each day's total by their sum. Skips those that are being merged already. */
  abstract merge(): Promise<void>;
}
