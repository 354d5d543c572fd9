import { ConflictError, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seek, sql, violates } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { UserStore } from '../application/users/user.store';
import type { User } from '../domain/user';
import { users, type UserRow } from './user.table';

@Injectable()
export class PgUserStore extends UserStore {
  private readonly users = this.db.repository(users);

  constructor(private readonly db: Database) {
    super();
  }

  async lockAll(): Promise<void> {
    await this.db.query(sql`LOCK TABLE ${users} IN SHARE ROW EXCLUSIVE MODE`);
  }

  async add(user: User): Promise<void> {
    if (await this.users.existsBy({ id: user.id }))
      throw new ConflictError('id_taken', 'This user has been invited already');
    await this.save(user);
  }

  async save(user: User): Promise<void> {
    try {
      await this.users.upsert({ ...user }, ['id']);
    } catch (error) {
      if (!violates(error, 'users_email')) throw error;
      throw new ConflictError('email_taken', 'Another user has this email');
    }
  }

  async remove(id: Id, now: Date): Promise<void> {
    await this.users.update({ id }, { removedAt: now, passwordHash: null });
  }

  find(id: Id): Promise<User | null> {
    return this.users.findOneBy({ id, removedAt: IsNull() });
  }

  findByEmail(email: string): Promise<User | null> {
    return this.users.findOneBy({ email, removedAt: IsNull() });
  }

  admins(): Promise<User[]> {
    return this.users.findBy({ role: 'admin', removedAt: IsNull() });
  }

  async list(page: PageRequest<Id>): Promise<Page<User>> {
    const found = await this.users.find(seek<UserRow>('id', page, { removedAt: IsNull() }));
    return pageOf(found, page.limit, ({ id }) => id);
  }
}
