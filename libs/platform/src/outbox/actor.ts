import { SYSTEM, type Author } from '@adtill/kernel';
import { ClsServiceManager } from 'nestjs-cls';

const AUTHOR = Symbol('author');
const cls = ClsServiceManager.getClsService();

/** Whatever `work` records in an outbox is put down to `author`. */
export function actAs<T>(author: Author, work: () => T): T {
  return cls.runWith({ ...cls.get(), [AUTHOR]: author }, work);
}

export function currentAuthor(): Author {
  return cls.get<Author | undefined>(AUTHOR) ?? SYSTEM;
}
