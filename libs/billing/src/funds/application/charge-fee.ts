import { IdGenerator, monthOf, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { Invoicer } from '../../invoicing/application/invoicer';
import { Ledger } from '../../ledger/application/ledger';
import { parseFee, type FeeDraft } from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';

interface ChargeFeeInput {
  readonly advertiserId: Id;
  readonly draft: FeeDraft;
  readonly invoiceNow: boolean;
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
    private readonly ledger: Ledger,
    private readonly campaigns: CampaignStore,
    private readonly recorder: MovementRecorder,
    private readonly invoicer: Invoicer,
    private readonly ids: IdGenerator,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: ChargeFee): Promise<Entered> {
    const { advertiserId, draft, invoiceNow } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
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
      [{ id, month: monthOf(facts.date), closesMonth: false, usage: [], fees: [fee] }],
      context,
    );
    return entered;
  }
}
