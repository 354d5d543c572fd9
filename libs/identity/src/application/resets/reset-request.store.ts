/** The addresses for which somebody has just asked for a new password, whether or not a user has them. */
export abstract class ResetRequestStore {
  abstract add(email: string): Promise<void>;
  /** Removes some, and gives them. */
  abstract take(limit: number): Promise<string[]>;
}
