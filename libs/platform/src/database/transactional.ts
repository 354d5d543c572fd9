import {
  Retryer,
  Transactor,
  type Id,
  type RetryOptions,
  type TransactionOptions,
} from '@adtill/kernel';
import { Inject } from '@nestjs/common';

/** The fields that `@Transactional` reads from a method's first argument, or from a command's input. */
interface Subject {
  /** Transactions for one advertiser wait for each other before they take a connection. */
  readonly advertiserId?: Id | null;
  /** If true, the transaction is rolled back at its end. */
  readonly dryRun?: boolean;
}

type Method = (
  this: { transactor: Transactor; retryer: Retryer },
  ...args: [first?: Subject & { input?: Subject }, ...rest: unknown[]]
) => Promise<unknown>;

/**
 * Runs a provider's method in a transaction, and repeats it whole after a passing failure. Inside
 * another transaction the method is a savepoint, and repeating is left to the outermost.
 */
export function Transactional(options: TransactionOptions & RetryOptions = {}): MethodDecorator {
  return (prototype, _, descriptor: PropertyDescriptor) => {
    // Injected, not global, because each tenant has a database of its own.
    Inject(Transactor)(prototype, 'transactor');
    Inject(Retryer)(prototype, 'retryer');
    const method = descriptor.value as Method;
    const transactional: Method = function (...args) {
      const { advertiserId, dryRun } = args[0]?.input ?? args[0] ?? {};
      const transaction = {
        queueKey: advertiserId ?? undefined,
        dryRun,
        takesTurns: true,
        ...options,
      };
      const attempt = (): Promise<unknown> =>
        this.transactor.nested(() => method.apply(this, args), transaction);
      return this.retryer.run(attempt, options);
    };
    descriptor.value = transactional;
  };
}
