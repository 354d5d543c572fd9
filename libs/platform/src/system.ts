import { randomInt } from 'node:crypto';
import { IdGenerator, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { V7Generator } from 'uuidv7';
import { FollowingClock } from './clock/following-clock';

/** `randomInt` draws from a large buffer, where the library's own source asks OpenSSL for every few ids. */
const generator = new V7Generator({ nextUint32: () => randomInt(2 ** 32) });

/** Lists and outboxes are in the order of their ids, so these too take the time that instances share. */
@Injectable()
export class UuidV7Generator implements IdGenerator {
  constructor(private readonly clock: FollowingClock) {}

  next(): Id {
    return generator.generateOrResetWithTs(this.clock.nowMs()).toString() as Id;
  }
}
