import {
  Clock,
  IdGenerator,
  monthOf,
  Retryer,
  Transactor,
  type Actor,
  type Id,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { Invoicer } from '../../invoicing/application/invoicer';
import { AccountStore } from '../../ledger/application/account.store';
import { parseFee, type FeeDraft } from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';

export interface ChargeFeeInput {
  readonly advertiserId: Id;
  readonly draft: FeeDraft;
  readonly invoiceNow: boolean;
  readonly actor: Actor;
}

/** A flat fee, such as a sponsorship. It uses funds, but no budget and no promotional credit. */
export class ChargeFee extends Command<Entered> {
  constructor(readonly input: ChargeFeeInput) {
    super();
  }
}

@CommandHandler(ChargeFee)
export class ChargeFeeHandler implements ICommandHandler<ChargeFee> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly recorder: MovementRecorder,
    private readonly invoicer: Invoicer,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  execute({ input }: ChargeFee): Promise<Entered> {
    return this.retryer.run(
      () => this.transactor.run(() => this.charge(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async charge({
    advertiserId,
    draft,
    invoiceNow,
    actor,
  }: ChargeFeeInput): Promise<Entered> {
    const account = await this.accounts.lock(advertiserId);
    const context = { actor, now: this.clock.now() };
    const facts = parseFee(draft, account, context.now);
    const campaign =
      facts.campaignId && (await this.campaigns.getNamedFor(account, facts.campaignId, facts.date));
    if (!invoiceNow) return this.recorder.enterOnce(account, facts, context);

    const id = this.ids.next();
    const entered = await this.recorder.enterOnce(account, { ...facts, invoiceId: id }, context);
    if (entered.isRepeat) return entered;
    const fee = { ...facts, purchaseOrder: campaign?.terms.purchaseOrder ?? null };
    await this.invoicer.invoice(
      account,
      { id, month: monthOf(facts.date), closesMonth: false, usage: [], fees: [fee] },
      context,
    );
    return entered;
  }
}
