import { Clock, IdGenerator, type Id } from '@adtill/kernel';
import { uuidv7 } from 'uuidv7';

export class SystemClock implements Clock {
  now(): Date {
    return new Date();
  }
}

export class UuidV7Generator implements IdGenerator {
  next(): Id {
    return uuidv7() as Id;
  }
}
