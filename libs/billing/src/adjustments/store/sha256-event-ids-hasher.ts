import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EventIdsHasher } from '../domain/selection';

/** Stored reversals depend on this form. No id has a NUL, so no two lists give one text. */
@Injectable()
export class Sha256EventIdsHasher implements EventIdsHasher {
  hash(eventIds: readonly string[]): string {
    return hash('sha256', eventIds.join('\0'));
  }
}
