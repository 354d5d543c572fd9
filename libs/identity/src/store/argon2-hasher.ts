import { UnavailableError } from '@adtill/kernel';
import { hash, verify } from '@node-rs/argon2';
import { bulkhead, BulkheadRejectedError } from 'cockatiel';
import { PasswordHasher } from '../application/sessions/password-hasher';

/** The library's algorithm is Argon2id unless told otherwise. Memory is in KiB. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** Half of Node's four worker threads, which also resolve names and read files. */
const MAX_RUNNING = 2;
const MAX_WAITING = 100;

/** Shared by all tenants. Each first passes a limit of its own, so that none can crowd out the others. */
const threads = bulkhead(MAX_RUNNING, Infinity);

export class Argon2Hasher implements PasswordHasher {
  private readonly limit = bulkhead(MAX_RUNNING, MAX_WAITING);

  hash(password: string): Promise<string> {
    return this.runLimited(() => hash(password, COST));
  }

  async matches(password: string, stored: string | null): Promise<boolean> {
    if (stored !== null) return this.runLimited(() => verify(stored, password));
    await this.hash(password);
    return false;
  }

  private async runLimited<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await this.limit.execute(() => threads.execute(work));
    } catch (error) {
      if (!(error instanceof BulkheadRejectedError)) throw error;
      throw new UnavailableError('busy', 'Too many passwords are being checked; try again shortly');
    }
  }
}
