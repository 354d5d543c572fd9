import { Clock, DAY_MS } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CardPaymentStore } from './card-payment.store';
import { CardProcessor } from './card-processor';
import { InstallationStore } from './installation.store';
import { NoticeRouter } from './notice-router';

/** Stripe allows a small account 10,000 reads a month. */
export const READ_EVENTS_EVERY_MS = 5 * 60_000;
/** For clocks that differ, and events that Stripe lists late. */
const OVERLAP_MS = 5 * 60_000;
const EVENTS_KEPT_MS = 29 * DAY_MS;

/** Reads Stripe's list of events, to make up for calls of the webhook that never came. */
export class ReadMissedNotices extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(ReadMissedNotices)
export class ReadMissedNoticesHandler implements ICommandHandler<ReadMissedNotices> {
  constructor(
    private readonly processor: CardProcessor,
    private readonly installation: InstallationStore,
    private readonly router: NoticeRouter,
    private readonly payments: CardPaymentStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ReadMissedNotices): Promise<void> {
    const { mode } = this.processor;
    if (mode === null) return;
    const now = this.clock.now();
    const last = await this.installation.lastReading();
    const gapMs = last === null ? Infinity : now.getTime() - last.at.getTime();
    if (gapMs < READ_EVENTS_EVERY_MS) return;
    const unreadMs = last?.isWithPresentKey ? gapMs : EVENTS_KEPT_MS;
    const since = new Date(now.getTime() - unreadMs - OVERLAP_MS);
    for await (const notice of this.processor.noticesSince(since)) {
      input.stopping.throwIfAborted();
      await this.router.route(notice, now);
    }
    // Stripe has forgotten some of the events by now, but not the payments that they were about.
    if (gapMs > EVENTS_KEPT_MS) await this.payments.noteNoticeForAllPaid(mode, now);
    await this.installation.noteReading(now);
  }
}
