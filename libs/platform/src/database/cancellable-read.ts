import { ClsServiceManager } from 'nestjs-cls';

/** Where nestjs-cls keeps the ambient `CancellableRead`. */
export const CANCELLABLE_READ = Symbol('cancellable read');

/** Ends a read whose client has gone. It is no failure. */
export class AbandonedError extends Error {
  constructor() {
    super('The client hung up');
  }
}

/**
 * One client's wait for an answer that changes nothing. Only inside one is SQL cancelled, and only
 * there may reports use the replica, because only there is somebody to tell how old they are.
 */
export class CancellableRead {
  /** How far the reports read so far may be behind the primary. */
  maxLagMs = 0;

  /** `hangUp` must abort with an `AbandonedError`. */
  constructor(readonly hangUp?: AbortSignal) {}

  static get current(): CancellableRead | undefined {
    return ClsServiceManager.getClsService().get<CancellableRead | undefined>(CANCELLABLE_READ);
  }

  run<T>(work: () => T): T {
    const cls = ClsServiceManager.getClsService();
    return cls.runWith({ ...cls.get(), [CANCELLABLE_READ]: this }, work);
  }
}
