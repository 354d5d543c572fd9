import type { NewEvent } from '@adtill/kernel';
import type { Account } from './account';

export type Subject = Pick<NewEvent, 'subjectId' | 'subjectName' | 'advertiserId'>;

export function aboutAccount({ id }: Account): Subject {
  return { subjectId: id, subjectName: null, advertiserId: id };
}
