import {
  NotFoundError,
  type Id,
  type Page,
  type PageRequest,
  type TransactionOptions,
} from '@adtill/kernel';
import type { User } from '../../domain/user';

/** A removed user stays stored, because postings name them, but nothing here finds them. */
/** For a transaction that starts with `UserStore.lockAll`, so that only one at a time waits for that lock. */
export const USER_CHANGE: TransactionOptions = {
  queueKey: 'users',
  busyMessage: 'Too many sign-ins and changes to users are waiting; try again shortly',
};

export abstract class UserStore {
  /**
   * Every transaction that changes users, links or sessions starts with this. They are few and
   * short, and taking turns settles each race among them. Readers do not wait.
   */
  abstract lockAll(): Promise<void>;
  abstract save(user: User): Promise<void>;
  abstract remove(id: Id, now: Date): Promise<void>;
  abstract find(id: Id): Promise<User | null>;
  abstract findByEmail(email: string): Promise<User | null>;
  abstract admins(): Promise<User[]>;
  abstract list(page: PageRequest<Id>): Promise<Page<User>>;

  async get(id: Id): Promise<User> {
    const user = await this.find(id);
    if (!user) throw new NotFoundError('user');
    return user;
  }
}
