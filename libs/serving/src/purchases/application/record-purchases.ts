import { Clock, entryOf, groupBy, required, Retryer } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { KeyRing } from '../../application/key-ring';
import { AttributionWindow } from '../../domain/attribution-window';
import { creditedLines, type CreditedLine } from '../domain/conversion';
import {
  judgeRepeat,
  receive,
  type AcceptedPurchase,
  type Purchase,
  type RejectedPurchase,
  type SentPurchase,
} from '../domain/purchase';
import { Attributor } from './attributor';
import { PurchaseStore } from './purchase.store';

export type PurchaseResult =
  | RejectedPurchase
  | {
      readonly status: AcceptedPurchase['status'];
      readonly id: string;
      readonly lines: readonly CreditedLine[];
    };

/** Answers, in the order asked, once the orders and their conversions are committed. */
export class RecordPurchases extends Command<PurchaseResult[]> {
  constructor(
    readonly input: { readonly purchases: readonly (SentPurchase | RejectedPurchase)[] },
  ) {
    super();
  }
}

@CommandHandler(RecordPurchases)
export class RecordPurchasesHandler implements ICommandHandler<RecordPurchases> {
  constructor(
    private readonly purchases: PurchaseStore,
    private readonly attributor: Attributor,
    private readonly ring: KeyRing,
    private readonly window: AttributionWindow,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: RecordPurchases): Promise<PurchaseResult[]> {
    const keys = await this.ring.lastRead();
    const now = this.clock.now();
    const received = input.purchases.map((sent) =>
      'status' in sent ? sent : receive(sent, keys.hashVisitor(sent.visitor), this.window, now),
    );
    const judged = await this.retryer.run(() => this.store(received), { idempotent: true });
    const accepted = judged.filter((each) => each.status !== 'rejected');
    // Repeats are attributed too, because a crash may have come right after they were stored.
    const conversions = await this.attributor.attribute(
      [...new Set(accepted.map(({ purchase }) => purchase))],
      accepted.filter(({ status }) => status === 'duplicate').map(({ purchase }) => purchase.id),
    );
    const byPurchase = groupBy(conversions, ({ purchaseId }) => purchaseId);
    return judged.map((each) => {
      if (each.status === 'rejected') return each;
      const { status, purchase } = each;
      const lines = creditedLines(purchase, byPurchase.get(purchase.id) ?? []);
      return { status, id: purchase.id, lines };
    });
  }

  private async store(
    received: readonly (Purchase | RejectedPurchase)[],
  ): Promise<(AcceptedPurchase | RejectedPurchase)[]> {
    const firsts = new Map<string, Purchase>();
    for (const each of received) if (!('status' in each)) entryOf(firsts, each.id, () => each);
    const added = new Set(await this.purchases.addNew([...firsts.values()]));
    const knownIds = [...firsts.keys()].filter((id) => !added.has(id));
    for (const stored of await this.purchases.find(knownIds)) firsts.set(stored.id, stored);
    return received.map((each) => {
      if ('status' in each) return each;
      const first = required(firsts.get(each.id), 'the first order with this id');
      return first === each ? { status: 'recorded', purchase: each } : judgeRepeat(first, each);
    });
  }
}
