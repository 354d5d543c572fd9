export abstract class PasswordHasher {
  abstract hash(password: string): Promise<string>;
  /** Takes as long without a hash as with one, so that time does not tell who has an account. */
  abstract matches(password: string, hash: string | null): Promise<boolean>;
}
