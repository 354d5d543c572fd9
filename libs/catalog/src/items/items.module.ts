import { Module } from '@nestjs/common';
import { StoresModule } from '../stores.module';
import { BidFeed } from './application/bid-feed';
import { BidStore } from './application/bid.store';
import { ChangeCampaignItemsHandler } from './application/change-campaign-items';
import { ImportItemsHandler } from './application/import-items';
import { ItemStore } from './application/item.store';
import { ListCampaignItemsHandler } from './application/list-campaign-items';
import { ListImageOriginsHandler } from './application/list-image-origins';
import { ListItemsHandler } from './application/list-items';
import { PutItemsHandler } from './application/put-items';
import { ReadBidsHandler } from './application/read-bids';
import { ItemsController } from './presentation/items.controller';
import { PgBidFeed } from './store/pg-bid-feed';
import { PgBidStore } from './store/pg-bid.store';
import { PgItemStore } from './store/pg-item.store';

@Module({
  imports: [StoresModule],
  controllers: [ItemsController],
  providers: [
    { provide: ItemStore, useClass: PgItemStore },
    { provide: BidStore, useClass: PgBidStore },
    { provide: BidFeed, useClass: PgBidFeed },
    PutItemsHandler,
    ListItemsHandler,
    ImportItemsHandler,
    ListImageOriginsHandler,
    ChangeCampaignItemsHandler,
    ListCampaignItemsHandler,
    ReadBidsHandler,
  ],
})
export class ItemsModule {}
