import type { Secret } from '../domain/api-key';

export abstract class Secrets {
  /** The hash of the admin key that the operator chose in the settings, if any. */
  abstract readonly configuredAdminHash: string | null;
  abstract generate(): Secret;
  /** For a session or a one-time link. */
  abstract generateToken(): Secret;
  abstract hash(text: string): string;
}
