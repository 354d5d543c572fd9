import { Clock, NotFoundError, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { applyReturn, creditedLines, type CreditedLine } from '../domain/conversion';
import type { Purchase } from '../domain/purchase';
import {
  assertSameReturn,
  parseReturn,
  returnChange,
  type PurchaseReturn,
  type ReturnDraft,
} from '../domain/purchase-return';
import { ConversionBiller } from './conversion-biller';
import { ConversionStore } from './conversion.store';
import { PurchaseStore } from './purchase.store';

interface ReturnPurchaseInput {
  readonly purchaseId: string;
  readonly draft: ReturnDraft;
}

interface Returned {
  readonly reference: string;
  readonly lines: readonly CreditedLine[];
  readonly isRepeat: boolean;
}

/** Takes lines of an order back out of sales, and gives back what they were billed. */
export class ReturnPurchase extends Command<Returned> {
  constructor(readonly input: ReturnPurchaseInput) {
    super();
  }
}

@CommandHandler(ReturnPurchase)
export class ReturnPurchaseHandler implements ICommandHandler<ReturnPurchase> {
  constructor(
    private readonly purchases: PurchaseStore,
    private readonly conversions: ConversionStore,
    private readonly biller: ConversionBiller,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ReturnPurchase): Promise<Returned> {
    const { purchase, purchaseReturn, isRepeat } = await this.record(input);
    const conversions = await this.conversions.findFor([purchase.id]);
    await this.biller.tryToBill(conversions);
    const lines = creditedLines(purchase, conversions).filter((_, line) =>
      purchaseReturn.lines.includes(line),
    );
    return { reference: purchaseReturn.reference, lines, isRepeat };
  }

  @Transactional({ idempotent: true })
  private async record({ purchaseId, draft }: ReturnPurchaseInput): Promise<{
    purchase: Purchase;
    purchaseReturn: PurchaseReturn;
    isRepeat: boolean;
  }> {
    const [purchase] = await this.purchases.find([purchaseId]);
    if (!purchase) throw new NotFoundError('purchase');
    const purchaseReturn = parseReturn(purchase, draft);
    await this.purchases.lock([purchaseId]);
    const earlier = await this.purchases.findReturns([purchaseId]);
    const first = earlier.find(({ reference }) => reference === purchaseReturn.reference);
    if (first) {
      assertSameReturn(first, purchaseReturn);
      return { purchase, purchaseReturn, isRepeat: true };
    }
    await this.purchases.addReturn(purchaseReturn);
    const conversions = await this.conversions.findFor([purchaseId]);
    await this.conversions.save(applyReturn(purchaseReturn, conversions, this.clock.now()));
    await this.outbox.record(returnChange(purchase, purchaseReturn));
    return { purchase, purchaseReturn, isRepeat: false };
  }
}
