/** Two records that should agree and do not, as `adtill verify` reports it. */
export interface Difference {
  /** The rule that is broken. */
  readonly check: string;
  /** Which record breaks it. */
  readonly subject: string;
  readonly expected: string;
  readonly found: string;
}
