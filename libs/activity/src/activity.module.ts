import { RealClock } from '@adtill/kernel';
import { ContextStorage, outboxProvider } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { activityStorage, outbox, queueStorage } from './activity.storage';
import { CleanUpDeliveriesHandler } from './application/deliveries/clean-up-deliveries';
import { DeliverDueHandler } from './application/deliveries/deliver-due';
import { DeliveryStore } from './application/deliveries/delivery.store';
import { FindWaitingWebhooksHandler } from './application/deliveries/find-waiting-webhooks';
import { ListDeliveriesHandler } from './application/deliveries/list-deliveries';
import { QueueManualDeliveryHandler } from './application/deliveries/queue-manual-delivery';
import { WebhookSubscriber } from './application/deliveries/webhook.subscriber';
import { BillingDrafts, ConsoleAddress } from './application/emails/billing-drafts';
import { EmailSwitch } from './application/emails/email-switch';
import { EmailStore } from './application/emails/email.store';
import { EmailSubscriber } from './application/emails/email.subscriber';
import { CountFailedEmailsHandler } from './application/emails/count-failed-emails';
import { ListEmailsHandler } from './application/emails/list-emails';
import { Mailer } from './application/emails/mailer';
import { ResendEmailHandler } from './application/emails/resend-email';
import { ResendFailedEmailsHandler } from './application/emails/resend-failed-emails';
import { SendNextEmailHandler } from './application/emails/send-next-email';
import { UserDrafts } from './application/emails/user-drafts';
import { AuditTrailSubscriber } from './application/trail/audit-trail.subscriber';
import { ListActivityHandler } from './application/trail/list-activity';
import { ListActorsHandler } from './application/trail/list-actors';
import { TrailStore } from './application/trail/trail.store';
import { ChangeWebhookHandler } from './application/webhooks/change-webhook';
import { CreateWebhookHandler } from './application/webhooks/create-webhook';
import { DeleteWebhookHandler } from './application/webhooks/delete-webhook';
import { GetWebhookHandler } from './application/webhooks/get-webhook';
import { ListWebhooksHandler } from './application/webhooks/list-webhooks';
import { WebhookSender } from './application/webhooks/webhook-sender';
import { WebhookStore } from './application/webhooks/webhook.store';
import { ActivityController } from './presentation/activity.controller';
import { CleanUpDeliveriesJob } from './presentation/clean-up-deliveries.job';
import { DeliverWebhooksJob } from './presentation/deliver-webhooks.job';
import { EmailsController } from './presentation/emails.controller';
import { SendEmailsJob } from './presentation/send-emails.job';
import { WebhooksController } from './presentation/webhooks.controller';
import { HttpWebhookSender } from './store/http-webhook-sender';
import { PgDeliveryStore } from './store/pg-delivery.store';
import { PgEmailStore } from './store/pg-email.store';
import { PgTrailStore } from './store/pg-trail.store';
import { PgWebhookStore } from './store/pg-webhook.store';
import { SmtpMailer, type MailSettings } from './store/smtp-mailer';

export type { MailSettings };

interface ActivitySettings {
  readonly webhooksAllowPrivate: boolean;
  readonly mail: MailSettings | null;
  readonly publicUrl: string | null;
}

/** It has no port, because no context calls it. */
@Module({
  controllers: [ActivityController, EmailsController, WebhooksController],
  providers: [
    { provide: ContextStorage, useValue: activityStorage },
    { provide: queueStorage.context, useValue: queueStorage },
    { provide: TrailStore, useClass: PgTrailStore },
    { provide: WebhookStore, useClass: PgWebhookStore },
    { provide: DeliveryStore, useClass: PgDeliveryStore },
    { provide: EmailStore, useClass: PgEmailStore },
    outboxProvider(outbox),
    AuditTrailSubscriber,
    WebhookSubscriber,
    ListActivityHandler,
    ListActorsHandler,
    CreateWebhookHandler,
    ChangeWebhookHandler,
    DeleteWebhookHandler,
    GetWebhookHandler,
    ListWebhooksHandler,
    QueueManualDeliveryHandler,
    ListDeliveriesHandler,
    FindWaitingWebhooksHandler,
    DeliverDueHandler,
    CleanUpDeliveriesHandler,
    DeliverWebhooksJob,
    CleanUpDeliveriesJob,
    EmailSwitch,
    EmailSubscriber,
    BillingDrafts,
    UserDrafts,
    SendNextEmailHandler,
    CountFailedEmailsHandler,
    ListEmailsHandler,
    ResendEmailHandler,
    ResendFailedEmailsHandler,
    SendEmailsJob,
  ],
})
export class ActivityModule {
  static register(
    { billing, identity }: { billing: DynamicModule; identity: DynamicModule },
    { webhooksAllowPrivate, mail, publicUrl }: ActivitySettings,
  ): DynamicModule {
    return {
      module: ActivityModule,
      imports: [billing, identity],
      providers: [
        {
          provide: WebhookSender,
          inject: [RealClock],
          useFactory: (clock: RealClock) => new HttpWebhookSender(clock, webhooksAllowPrivate),
        },
        { provide: Mailer, useValue: new SmtpMailer(mail) },
        { provide: ConsoleAddress, useValue: new ConsoleAddress(publicUrl) },
      ],
    };
  }
}
