import { randomInt } from 'node:crypto';
import { Clock, IdGenerator, type Id } from '@adtill/kernel';
import { V7Generator } from 'uuidv7';

export class SystemClock implements Clock {
  now(): Date {
    return new Date();
  }
}

/** `randomInt` draws from a large buffer, where the library's own source asks OpenSSL for every few ids. */
const generator = new V7Generator({ nextUint32: () => randomInt(2 ** 32) });

export class UuidV7Generator implements IdGenerator {
  next(): Id {
    return generator.generate().toString() as Id;
  }
}
