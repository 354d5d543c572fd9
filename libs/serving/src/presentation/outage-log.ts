import type { Logger } from '@adtill/platform';

/** Logs where an outage begins and ends. One can last for ever, as in a service without catalog's address. */
export class OutageLog {
  private isFailing = false;

  constructor(
    private readonly logger: Logger,
    private readonly messages: { readonly failing: string; readonly recovered: string },
  ) {}

  async attempt(work: () => Promise<void>, stopping: AbortSignal): Promise<void> {
    try {
      await work();
      if (this.isFailing) this.logger.info({}, this.messages.recovered);
      this.isFailing = false;
    } catch (err) {
      stopping.throwIfAborted();
      if (!this.isFailing) this.logger.warn({ err }, this.messages.failing);
      this.isFailing = true;
    }
  }
}
