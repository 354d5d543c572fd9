import { ContextStorage, outboxProviders } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { DeliverDueHandler } from './application/deliveries/deliver-due';
import { DeliveryStore } from './application/deliveries/delivery.store';
import { FindWaitingWebhooksHandler } from './application/deliveries/find-waiting-webhooks';
import { ListDeliveriesHandler } from './application/deliveries/list-deliveries';
import { SendByHandHandler } from './application/deliveries/send-by-hand';
import { TidyDeliveriesHandler } from './application/deliveries/tidy-deliveries';
import { CollectActivityHandler } from './application/trail/collect-activity';
import { Feeds } from './application/trail/feeds';
import { ListActivityHandler } from './application/trail/list-activity';
import { TrailStore } from './application/trail/trail.store';
import { ChangeWebhookHandler } from './application/webhooks/change-webhook';
import { Courier } from './application/webhooks/courier';
import { CreateWebhookHandler } from './application/webhooks/create-webhook';
import { DeleteWebhookHandler } from './application/webhooks/delete-webhook';
import { ListWebhooksHandler } from './application/webhooks/list-webhooks';
import { WebhookStore } from './application/webhooks/webhook.store';
import { ActivityController } from './presentation/activity.controller';
import {
  CollectActivityJob,
  DeliverWebhooksJob,
  TidyDeliveriesJob,
} from './presentation/activity.jobs';
import { WebhooksController } from './presentation/webhooks.controller';
import { DeliveryQueue } from './store/delivery-queue';
import { HttpCourier } from './store/http-courier';
import { PgDeliveryStore } from './store/pg-delivery.store';
import { PgTrailStore } from './store/pg-trail.store';
import { PgWebhookStore } from './store/pg-webhook.store';
import { activityStorage, outbox, queueStorage } from './store/tables';

/** It has no port, because no context calls it. */
@Module({
  controllers: [ActivityController, WebhooksController],
  providers: [
    { provide: ContextStorage, useValue: activityStorage },
    { provide: queueStorage.context, useValue: queueStorage },
    { provide: TrailStore, useClass: PgTrailStore },
    { provide: WebhookStore, useClass: PgWebhookStore },
    { provide: DeliveryStore, useClass: PgDeliveryStore },
    ...outboxProviders(outbox),
    DeliveryQueue,
    Feeds,
    CollectActivityHandler,
    ListActivityHandler,
    CreateWebhookHandler,
    ChangeWebhookHandler,
    DeleteWebhookHandler,
    ListWebhooksHandler,
    SendByHandHandler,
    ListDeliveriesHandler,
    FindWaitingWebhooksHandler,
    DeliverDueHandler,
    TidyDeliveriesHandler,
    CollectActivityJob,
    DeliverWebhooksJob,
    TidyDeliveriesJob,
  ],
})
export class ActivityModule {
  static register({ allowPrivate }: { allowPrivate: boolean }): DynamicModule {
    return {
      module: ActivityModule,
      providers: [{ provide: Courier, useValue: new HttpCourier(allowPrivate) }],
    };
  }
}
