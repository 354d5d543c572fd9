import { ClsServiceManager } from 'nestjs-cls';

export const LOCK_LIMIT = Symbol('lock limit');
const cls = ClsServiceManager.getClsService();

/** Ends an attempt that has a `LockLimit`, so that it starts again without one. */
export class FullWaitNeeded extends Error {}

/**
 * How long one attempt may wait for a lock, here or in a service that it calls. Whoever sets it also
 * repeats the attempt, so nothing within does.
 */
export class LockLimit {
  private isLifted = false;

  constructor(readonly ms: number) {}

  static get current(): LockLimit | undefined {
    const limit = cls.get<LockLimit | undefined>(LOCK_LIMIT);
    return limit?.isLifted ? undefined : limit;
  }

  /** Call it before work that may have to wait for a lock when it can no longer be repeated. */
  static assertNone(): void {
    if (LockLimit.current) throw new FullWaitNeeded();
  }

  run<T>(work: () => T): T {
    return cls.runWith({ ...cls.get(), [LOCK_LIMIT]: this }, work);
  }

  /** For an attempt that can no longer be repeated. */
  lift(): void {
    this.isLifted = true;
  }
}
