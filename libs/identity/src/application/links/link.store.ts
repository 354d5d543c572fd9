import type { Id } from '@adtill/kernel';
import type { Link } from '../../domain/link';

export abstract class LinkStore {
  abstract add(link: Link): Promise<void>;
  /** Null if the link is unknown or has expired. */
  abstract find(tokenHash: string, now: Date): Promise<Link | null>;
  /** When each user's last working link expires. A user who has none is left out. */
  abstract lastExpiries(userIds: readonly Id[], now: Date): Promise<Map<Id | null, Date>>;
  abstract removeAllOf(userId: Id): Promise<void>;
  abstract forgetExpired(now: Date): Promise<void>;
}
