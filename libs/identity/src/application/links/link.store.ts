import type { Id } from '@adtill/kernel';
import type { Link } from '../../domain/link';

export abstract class LinkStore {
  abstract add(link: Link): Promise<void>;
  /** Null if the link is unknown or has expired. */
  abstract find(tokenHash: string, now: Date): Promise<Link | null>;
  abstract removeAllOf(userId: Id): Promise<void>;
  abstract forgetExpired(now: Date): Promise<void>;
}
