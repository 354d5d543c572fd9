import { NotFoundError, type Id, type Page, type PageRequest } from '@adtill/kernel';
import type { User } from '../../domain/user';

/** A removed user stays stored, because postings name them, but nothing here finds them. */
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
