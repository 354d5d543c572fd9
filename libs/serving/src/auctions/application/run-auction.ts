import { IdGenerator, type Id, type Money } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AllowanceCache } from '../../allowances/application/allowance-cache';
import { KeyRing } from '../../application/key-ring';
import { LinkSigner, type Tokens } from '../../application/link-signer';
import { Auctioneer, type Auction } from './auctioneer';

export interface RunAuctionInput {
  readonly auction: Auction;
  readonly placement: string | null;
  readonly visitor: string | null;
}

interface Winner {
  readonly item: string;
  readonly campaignId: Id;
  readonly advertiserId: Id;
  readonly price: Money;
  readonly tokens: Tokens;
}

/** Best rank first. Null while this instance is starting, or has long had no news from billing. */
export class RunAuction extends Command<Winner[] | null> {
  constructor(readonly input: RunAuctionInput) {
    super();
  }
}

@CommandHandler(RunAuction)
export class RunAuctionHandler implements ICommandHandler<RunAuction> {
  constructor(
    private readonly auctioneer: Auctioneer,
    private readonly allowances: AllowanceCache,
    private readonly ring: KeyRing,
    private readonly ids: IdGenerator,
  ) {}

  async execute({ input: { auction, placement, visitor } }: RunAuction): Promise<Winner[] | null> {
    if (!this.auctioneer.isReady) return null;
    const page = { links: 'browser', placement, visitor, attribute: true } as const;
    const signer = new LinkSigner(await this.ring.lastRead(), page);
    return this.auctioneer.run(auction).map(({ bid: { item, campaign, offer }, price }) => ({
      item,
      campaignId: campaign.id,
      advertiserId: campaign.advertiserId,
      price,
      tokens: signer.sign(
        this.ids.next(),
        { price, item, landingUrl: offer.landingUrl },
        campaign,
        this.allowances.servingTimeOf(campaign),
      ),
    }));
  }
}
