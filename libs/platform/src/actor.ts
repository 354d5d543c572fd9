import { SYSTEM, type Author } from '@adtill/kernel';
import { ClsServiceManager } from 'nestjs-cls';

const AUTHOR = Symbol('author');
const cls = ClsServiceManager.getClsService();

/** Names who is acting. Postings and integration events that `work` writes carry that name. */
export function actAs<T>(author: Author, work: () => T): T {
  return cls.runWith({ ...cls.get(), [AUTHOR]: author }, work);
}

export function currentAuthor(): Author {
  return cls.get<Author | undefined>(AUTHOR) ?? SYSTEM;
}
