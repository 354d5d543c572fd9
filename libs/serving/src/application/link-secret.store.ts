import type { LinkKind, LinkOf, TrackingLink } from '../domain/tracking-link';

/** What can be done with the secrets as they stood at one moment. They never leave the store. */
export interface LinkKeys {
  /** The same for every instance of one business, through rotations, and for no other. */
  readonly installationId: string;
  /** Gives a token, signed and encrypted with the newest secret. */
  sign(link: TrackingLink): string;
  /** Null unless the token was signed as this kind of link, with a secret that is not revoked. */
  open<Kind extends LinkKind>(kind: Kind, token: string): LinkOf<Kind> | null;
  /** Whether the token names a secret that was made after these were read. */
  areOlderThan(token: string): boolean;
  /** A keyed hash, which stays the same through rotations. */
  fingerprint(parts: readonly string[]): string;
  /** The only form in which a visitor is kept. It too stays the same through rotations. */
  hashVisitor(visitor: string): string;
}

export abstract class LinkSecretStore {
  /** Makes the first secret if there is none. */
  abstract load(now: Date): Promise<LinkKeys>;
  /** Gives the new secret's number. Until the transaction ends, nobody else can add one. */
  abstract add(now: Date): Promise<number>;
  /** Gives how many there were. */
  abstract removeBefore(number: number): Promise<number>;
}
