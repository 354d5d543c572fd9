import type { Id } from '@adtill/kernel';
import type { User } from '../../domain/user';

export interface Session {
  readonly tokenHash: string;
  readonly userId: Id;
  readonly bySignInLink: boolean;
  readonly expiresAt: Date;
}

export abstract class SessionStore {
  abstract add(session: Session): Promise<void>;
  /** Never from a cache, so that a change holds at once on every instance. */
  abstract findUser(tokenHash: string, now: Date): Promise<User | null>;
  abstract remove(tokenHash: string): Promise<void>;
  abstract removeAllOf(userId: Id): Promise<void>;
  abstract removeThoseBySignInLink(userId: Id): Promise<void>;
  abstract forgetExpired(now: Date): Promise<void>;
}
