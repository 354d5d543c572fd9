import type { Id } from '@adtill/kernel';
import type { SignInLink } from '../../domain/sign-in-link';

export abstract class SignInLinkStore {
  abstract add(link: SignInLink): Promise<void>;
  /** Null if the link is unknown or has expired. */
  abstract find(tokenHash: string, now: Date): Promise<SignInLink | null>;
  abstract remove(tokenHash: string): Promise<void>;
  abstract removeAllOf(userId: Id): Promise<void>;
  abstract forgetExpired(now: Date): Promise<void>;
}
