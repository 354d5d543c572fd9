import { Clock, Transactor, UnavailableError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { LinkSecretStore, type LinkKeys } from './link-secret.store';
import { waitAtMost } from './wait-at-most';

const MAX_AGE_MS = 500;
/** For newer keys, when there are older ones to fall back on. */
const REFRESH_WAIT_MS = 250;
const LOAD_WAIT_MS = 2_000;

/** Keeps the link secrets in memory, so that a click is still redirected while the database is down. */
@Injectable()
export class KeyRing {
  private known: { keys: LinkKeys; readAtMs: number } | undefined;
  private reading: Promise<LinkKeys> | undefined;

  constructor(
    private readonly secrets: LinkSecretStore,
    private readonly clock: Clock,
    private readonly transactor: Transactor,
  ) {}

  async current(): Promise<LinkKeys> {
    if (!this.known) return orUnavailable(this.read());
    const { keys, readAtMs } = this.known;
    if (Math.abs(this.clock.now().getTime() - readAtMs) < MAX_AGE_MS) return keys;
    const refreshed = this.read().catch(() => keys);
    return (await waitAtMost(REFRESH_WAIT_MS, refreshed)) ?? keys;
  }

  /** Waits for the database only if no secret has been read yet. A job keeps them fresh. */
  async lastRead(): Promise<LinkKeys> {
    return this.known?.keys ?? this.current();
  }

  /** With every rotation so far, which a read that is already under way may have missed. */
  latest(): Promise<LinkKeys> {
    const read = (): Promise<LinkKeys> => this.read();
    return orUnavailable(this.reading?.then(read, read) ?? read());
  }

  private read(): Promise<LinkKeys> {
    const now = this.clock.now();
    return (this.reading ??= this.transactor
      .detached(() => this.secrets.load(now))
      .then((keys) => {
        this.known = { keys, readAtMs: now.getTime() };
        return keys;
      })
      .finally(() => (this.reading = undefined)));
  }
}

async function orUnavailable(reading: Promise<LinkKeys>): Promise<LinkKeys> {
  const keys = await waitAtMost(LOAD_WAIT_MS, reading);
  if (keys) return keys;
  throw new UnavailableError('database_unavailable', 'The link secrets cannot be read just now');
}
