import {
  destination,
  pino,
  stdTimeFunctions,
  type DestinationStream,
  type LevelWithSilent,
} from 'pino';

type Log = (fields: { err?: unknown } & Record<string, unknown>, message: string) => void;

export abstract class Logger {
  abstract info: Log;
  abstract warn: Log;
  abstract error: Log;
}

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLogger(
  level: LevelWithSilent,
  stream: DestinationStream = destination(2),
): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    stream,
  );
}

/** Adds `labels` to every line. */
export function labelLogger(logger: Logger, labels: Record<string, unknown>): Logger {
  const at =
    (level: keyof Logger): Log =>
    (fields, message) =>
      logger[level]({ ...labels, ...fields }, message);
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

/** Named fields only: a failed query's error also carries its parameters. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { name, message, stack, cause } = error;
  return {
    name,
    message,
    stack,
    code: 'code' in error ? error.code : undefined,
    cause: describeError(cause),
  };
}
