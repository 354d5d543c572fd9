const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** Under npm one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const SAME_KEYPRESS_MS = 1_000;

/** The first Ctrl-C aborts `work`'s signal with `message`. A later one ends the process at once. */
export async function interruptibly(
  message: string,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const stopListening = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (): void => {
    controller.abort(new Error(message));
    setTimeout(stopListening, SAME_KEYPRESS_MS).unref();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    await work(controller.signal);
  } finally {
    if (!controller.signal.aborted) stopListening();
  }
}
