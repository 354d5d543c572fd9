import type { Author } from '@adtill/kernel';

/**
 * A `render` is a read that may take a minute, and a `scan` one that may take hours. Only a `write` can
 * have an unknown outcome.
 */
export type MethodKind = 'read' | 'render' | 'scan' | 'write';

/** An abstract class has no methods at run time, so this lists them. The compiler checks it. */
export interface PortShape<Port extends object = object> {
  readonly context: string;
  readonly token: abstract new () => Port;
  readonly methods: Readonly<Record<keyof Port, MethodKind>>;
}

export interface PeerCall {
  readonly args: readonly unknown[];
  readonly author: Author;
  /** The call serves one client's read, and so stops when that client hangs up. */
  readonly isCancellable: boolean;
  /** The caller's transaction may wait only this long for a lock, and will try again. */
  readonly lockLimitMs?: number;
}

export function peerPath(context: string, method: string): string {
  return `/peer/${context}/${method}`;
}
