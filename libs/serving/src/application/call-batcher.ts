import { UnavailableError, type Transactor } from '@adtill/kernel';

const MAX_BATCH_SIZE = 1_000;

interface Call<Input, Result> {
  readonly input: Input;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets many requests share one write, because a commit costs far more than a row. There is no timer:
 * a batch is whatever came in during the one before.
 */
export class CallBatcher<Input, Result> {
  private readonly waiting: Call<Input, Result>[] = [];
  private isRunning = false;

  /** `run` gives a result for each input, in their order. It must be safe to repeat. */
  constructor(
    private readonly transactor: Transactor,
    private readonly run: (inputs: Input[]) => Promise<Result[]>,
  ) {}

  call(input: Input): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, resolve, reject });
      // The loop serves everyone, so its first caller's hang-up must not stop it.
      if (!this.isRunning) void this.transactor.detached(() => this.drain());
    });
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    while (this.waiting.length > 0) {
      const calls = this.waiting.splice(0, MAX_BATCH_SIZE);
      await this.answer(calls).catch((error: unknown) => {
        // The database is away. Waiting calls fail too, or each batch would sit through the same
        // timeouts.
        for (const { reject } of [...calls, ...this.waiting.splice(0)]) reject(error);
      });
    }
    this.isRunning = false;
  }

  /** Throws only if the database is unavailable. */
  private async answer(calls: readonly Call<Input, Result>[]): Promise<void> {
    try {
      const results = await this.run(calls.map(({ input }) => input));
      calls.forEach(({ resolve }, place) => resolve(results[place] as Result));
    } catch (error) {
      if (error instanceof UnavailableError) throw error;
      if (calls.length === 1) return calls[0]?.reject(error);
      // One input broke the write. Halving finds it, and spares the others.
      const half = Math.ceil(calls.length / 2);
      await this.answer(calls.slice(0, half));
      await this.answer(calls.slice(half));
    }
  }
}
