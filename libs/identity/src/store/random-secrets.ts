import { createHash, randomBytes } from 'node:crypto';
import { optional } from '@adtill/kernel';
import { Secrets } from '../application/secrets';
import type { Secret } from '../domain/api-key';

export class RandomSecrets implements Secrets {
  readonly configuredAdminHash: string | null;

  constructor(adminKey: string | null) {
    this.configuredAdminHash = optional(adminKey, (key) => this.hash(key));
  }

  generate(): Secret {
    const text = `adtill_${randomBytes(24).toString('hex')}`;
    return { text, hash: this.hash(text) };
  }

  generateToken(): Secret {
    const text = randomBytes(32).toString('hex');
    return { text, hash: this.hash(text) };
  }

  /** A secret this random cannot be guessed, so it needs no salt and no slow hash. */
  hash(text: string): string {
    return createHash('sha256').update(text).digest('hex');
  }
}
