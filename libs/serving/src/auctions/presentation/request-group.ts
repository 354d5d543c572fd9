/** Larger groups outlive young garbage collections, which swells the heap. */
const MAX_SIZE = 8;

/**
 * Lets requests that arrive together take each later step together, while that step's code is in
 * the processor's cache. A lone request waits only until Node has read what has already arrived.
 */
export class RequestGroup {
  private waiting: (() => void)[] = [];

  join(): Promise<void> {
    return new Promise((proceed) => {
      const size = this.waiting.push(proceed);
      if (size === 1) setImmediate(() => this.release());
      if (size === MAX_SIZE) this.release();
    });
  }

  private release(): void {
    for (const proceed of this.waiting.splice(0)) proceed();
  }
}
