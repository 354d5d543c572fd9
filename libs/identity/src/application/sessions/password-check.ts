import { Clock, ThrottledError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Secrets } from '../secrets';
import { AttemptStore } from './attempt.store';
import { PasswordHasher } from './password-hasher';

const MAX_ATTEMPTS = 10;
const WINDOW_MS = 5 * 60_000;

@Injectable()
export class PasswordCheck {
  constructor(
    private readonly attempts: AttemptStore,
    private readonly hasher: PasswordHasher,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  /** Counts the attempt before checking it, so that attempts in parallel cannot get past the limit. */
  async passes(subject: string, password: string, hash: string | null): Promise<boolean> {
    const now = this.clock.now();
    // Hashed, because people sometimes type a password where the address belongs.
    // Tries count against one password, so a new password lifts the lock.
    const counter = this.secrets.hash(`${subject}:${hash ?? ''}`);
    const { count, resetsAt } = await this.attempts.count(
      counter,
      now,
      new Date(now.getTime() + WINDOW_MS),
    );
    if (count > MAX_ATTEMPTS)
      throw new ThrottledError(Math.ceil((resetsAt.getTime() - now.getTime()) / 1_000));
    const matches = await this.hasher.matches(password, hash);
    if (matches) await this.attempts.clear(counter);
    return matches;
  }
}
