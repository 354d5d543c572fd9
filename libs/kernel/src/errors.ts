/** A failure that the caller can understand. `code` is stable; programs may rely on it. */
export abstract class AppError extends Error {
  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = new.target.name;
  }
}

export interface FieldProblem {
  /** The way to the field, in the names that callers use. Empty for the value as a whole. */
  readonly path: readonly string[];
  /** Completes a sentence that starts with the field's name: "must be a date". */
  readonly detail: string;
}

export class InvalidError extends AppError {
  readonly problems: readonly FieldProblem[];

  constructor(problems: string | readonly FieldProblem[]) {
    const list = typeof problems === 'string' ? [{ path: [], detail: problems }] : problems;
    super(
      'invalid',
      list.map(({ path, detail }) => `${path.join('.')} ${detail}`.trim()).join('; '),
    );
    this.problems = list;
  }

  static field(name: string, detail: string): InvalidError {
    return new InvalidError([{ path: [name], detail }]);
  }
}

export class UnauthenticatedError extends AppError {
  constructor(message: string) {
    super('unauthenticated', message);
  }
}

export class ForbiddenError extends AppError {
  constructor(message: string) {
    super('forbidden', message);
  }
}

export class NotFoundError extends AppError {
  constructor(what: string) {
    super('not_found', `There is no such ${what}`);
  }
}

/** The request is well formed, but the present state does not allow it. */
export class ConflictError extends AppError {}

/** The resource has changed since the caller read it. */
export class StaleVersionError extends AppError {
  constructor(what: string) {
    super('stale_version', `The ${what} has changed since it was read; read it again`);
  }
}

export class IdempotencyKeyReusedError extends AppError {
  constructor() {
    super('idempotency_key_reused', 'This Idempotency-Key was already used with another body');
  }
}

export class ThrottledError extends AppError {
  constructor(readonly waitSeconds: number) {
    super('too_many_attempts', `Too many attempts; try again in ${waitSeconds} s`);
  }
}

/** Nothing is wrong with the request: the same one may succeed shortly. */
export class UnavailableError extends AppError {}

/** Whether repeating the same request against the same state would fail in the same way. */
export function isRefusal(error: unknown): error is AppError {
  return error instanceof AppError && !(error instanceof UnavailableError);
}

/** For a value that is absent only if the program is wrong. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
