const MAX_HOLD_MS = 100;

/**
 * Answering one batch, and reading the requests that follow the answers, takes this process about
 * as long as writing the next batch takes the database. Holding answers until that write is under
 * way lets the two overlap, instead of each waiting for the other.
 */
export class HeldAnswers {
  private readonly held: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined;

  hold(answer: () => void): void {
    this.held.push(answer);
    this.timer ??= setTimeout(() => this.release(), MAX_HOLD_MS);
  }

  release(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // After pending promises, one of which has yet to put the statement on the wire.
    for (const answer of this.held.splice(0)) setImmediate(answer);
  }
}
