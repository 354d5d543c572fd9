import {
  NotFoundError,
  type Id,
  type Page,
  type PageRequest,
  type TransactionOptions,
} from '@adtill/kernel';
import type { User } from '../../domain/user';

/**
 * Queues transactions that call `UserStore.lockAll`, so that waiting for it takes only one
 * connection.
 */
export const USER_CHANGE: TransactionOptions = {
  queueKey: 'users',
  busyMessage: 'Too many sign-ins and changes to users are waiting; try again shortly',
};

/** A removed user stays stored, because postings name them, but no method here returns them. */
export abstract class UserStore {
  /**
   * Every transaction that changes users, links or sessions starts with this. They are few and
   * short, so running them one at a time is the simplest way to rule out races. Readers do not
   * wait.
   */
  abstract lockAll(): Promise<void>;
  /** Unlike `save`, it refuses the id of any user, even a removed one. */
  abstract add(user: User): Promise<void>;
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
