import { Clock, IdGenerator, type Id } from '@adtill/kernel';
import { uuidv7 } from 'uuidv7';

export class SystemClock extends Clock {
  now(): Date {
    return new Date();
  }
}

export class UuidV7Generator extends IdGenerator {
  next(): Id {
    return uuidv7() as Id;
  }
}
