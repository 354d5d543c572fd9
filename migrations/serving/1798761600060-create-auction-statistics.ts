import { ForwardMigration } from '../forward-migration';

export class CreateAuctionStatistics1798761600060 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE auction_statistics (
      advertiser_id uuid NOT NULL,
      campaign_id uuid NOT NULL,
      item text COLLATE "C" NOT NULL,
      day date NOT NULL,
      won bigint NOT NULL,
      outbid bigint NOT NULL,
      held bigint NOT NULL,
      below_floor bigint NOT NULL,
      not_eligible bigint NOT NULL,
      estimated boolean NOT NULL,
      PRIMARY KEY (advertiser_id, campaign_id, item, day)
    ) WITH (fillfactor = 80);
    CREATE INDEX auction_statistics_by_day ON auction_statistics (day);
  `;
}
