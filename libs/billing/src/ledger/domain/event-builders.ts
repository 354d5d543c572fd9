import type { Day, NewEvent } from '@adtill/kernel';
import { BooksLocked } from '../../billing.events';
import type { Account } from './account';

export type Subject = Pick<NewEvent, 'subjectId' | 'subjectName' | 'advertiserId'>;

export function aboutAccount({ id }: Account): Subject {
  return { subjectId: id, subjectName: null, advertiserId: id };
}

export function booksLockChange(before: Day | null, after: Day | null): NewEvent {
  return BooksLocked.create({
    subjectId: 'books',
    subjectName: null,
    advertiserId: null,
    before: { locked_through: before },
    after: { locked_through: after },
  });
}
