import { Injectable } from '@nestjs/common';

const MAX_HOLD_MS = 100;

/**
 * Answering one batch, and reading the requests that follow the answers, takes this process about
 * as long as writing the next batch takes the database. Holding answers until that write is under
 * way lets the two overlap, instead of each waiting for the other.
 */
@Injectable()
export class HeldAnswers {
  private readonly held: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined;

  untilReleased(): Promise<void> {
    this.timer ??= setTimeout(() => this.release(), MAX_HOLD_MS);
    return new Promise((resolve) => this.held.push(resolve));
  }

  release(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // After pending promises, one of which has yet to put the statement on the wire.
    for (const resolve of this.held.splice(0)) setImmediate(resolve);
  }
}
