import { Clock, optional, parseId, type ExpectedVersions, type Id } from '@adtill/kernel';
import {
  Allow,
  IdParam,
  IfMatch,
  NoBody,
  Operation,
  PageOf,
  PageQuery,
  toPageResponse,
  WithETag,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ListDeliveries } from '../application/deliveries/list-deliveries';
import { QueueManualDelivery } from '../application/deliveries/queue-manual-delivery';
import { ChangeWebhook } from '../application/webhooks/change-webhook';
import { CreateWebhook } from '../application/webhooks/create-webhook';
import { DeleteWebhook } from '../application/webhooks/delete-webhook';
import { GetWebhook } from '../application/webhooks/get-webhook';
import { ListWebhooks } from '../application/webhooks/list-webhooks';
import {
  ChangeWebhookRequest,
  CreatedWebhookResponse,
  CreateWebhookRequest,
  DeliveryQuery,
  showDelivery,
  showWebhook,
  WebhookDeliveryResponse,
  WebhookResponse,
} from './webhooks.dto';

@Controller('api/v1/webhooks')
export class WebhooksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  @Post()
  @Allow([])
  @Operation('Create a webhook', { gives: CreatedWebhookResponse, status: 201, refuses: [409] })
  @WithETag()
  async create(@Body() { id, ...body }: CreateWebhookRequest): Promise<CreatedWebhookResponse> {
    const draft = { ...body, id: optional(id, parseId) };
    const webhook = await this.commands.execute(new CreateWebhook(draft));
    return { ...showWebhook(webhook, this.clock.now()), secret: webhook.secret };
  }

  @Get()
  @Allow([])
  @Operation('List webhooks', { gives: PageOf(WebhookResponse) })
  async list(@Query() query: PageQuery): Promise<PageResponse<WebhookResponse>> {
    return toPageResponse(
      await this.queries.execute(new ListWebhooks(query.toPage(parseId))),
      (webhook) => showWebhook(webhook, this.clock.now()),
    );
  }

  @Get(':id')
  @Allow([])
  @Operation('Get a webhook', { gives: WebhookResponse })
  @WithETag()
  async get(@IdParam('id') id: Id): Promise<WebhookResponse> {
    return showWebhook(await this.queries.execute(new GetWebhook({ id })), this.clock.now());
  }

  @Patch(':id')
  @Allow([])
  @Operation('Change a webhook', { gives: WebhookResponse })
  @WithETag()
  async change(
    @IdParam('id') id: Id,
    @Body() patch: ChangeWebhookRequest,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<WebhookResponse> {
    const webhook = await this.commands.execute(new ChangeWebhook({ id, patch, expected }));
    return showWebhook(webhook, this.clock.now());
  }

  @Delete(':id')
  @Allow([])
  @Operation('Delete a webhook and its deliveries')
  delete(@IdParam('id') id: Id, @IfMatch() expected: ExpectedVersions): Promise<void> {
    return this.commands.execute(new DeleteWebhook({ id, expected }));
  }

  @Post(':id/test')
  @Allow([])
  @NoBody()
  @Operation('Queue a test message', {
    gives: WebhookDeliveryResponse,
    status: 201,
    refuses: [409],
  })
  async test(@IdParam('id') webhookId: Id): Promise<WebhookDeliveryResponse> {
    return showDelivery(
      await this.commands.execute(new QueueManualDelivery({ webhookId, replayOf: null })),
    );
  }

  @Get(':id/deliveries')
  @Allow([])
  @Operation('List a webhook’s deliveries', { gives: PageOf(WebhookDeliveryResponse) })
  async deliveries(
    @IdParam('id') webhookId: Id,
    @Query() query: DeliveryQuery,
  ): Promise<PageResponse<WebhookDeliveryResponse>> {
    const input = { webhookId, status: query.status ?? null, page: query.toPage(parseId) };
    return toPageResponse(await this.queries.execute(new ListDeliveries(input)), showDelivery);
  }

  @Post(':id/deliveries/:delivery_id/replay')
  @Allow([])
  @NoBody()
  @Operation('Queue a message again', {
    gives: WebhookDeliveryResponse,
    status: 201,
    refuses: [409],
  })
  async replay(
    @IdParam('id') webhookId: Id,
    @IdParam('delivery_id') replayOf: Id,
  ): Promise<WebhookDeliveryResponse> {
    return showDelivery(
      await this.commands.execute(new QueueManualDelivery({ webhookId, replayOf })),
    );
  }
}
