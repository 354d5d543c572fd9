import { SYSTEM_ACTOR, type Actor } from '@adtill/kernel';
import { ClsServiceManager } from 'nestjs-cls';

const ACTOR = Symbol('actor');
const cls = ClsServiceManager.getClsService();

/** Whatever `work` records in an outbox is put down to `actor`. */
export function actAs<T>(actor: Actor, work: () => T): T {
  return cls.runWith({ ...cls.get(), [ACTOR]: actor }, work);
}

export function currentActor(): Actor {
  return cls.get<Actor | undefined>(ACTOR) ?? SYSTEM_ACTOR;
}
