import { optional, parseId, type Id } from '@adtill/kernel';
import {
  Allow,
  IdParam,
  Operation,
  PageOf,
  PageQuery,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CreateApiKey } from '../application/api-keys/create-api-key';
import { ListApiKeys } from '../application/api-keys/list-api-keys';
import { RevokeApiKey } from '../application/api-keys/revoke-api-key';
import {
  ApiKeyResponse,
  CreateApiKeyRequest,
  IssuedApiKeyResponse,
  showApiKey,
  showIssuedApiKey,
} from './api-keys.dto';

@Controller('api/v1/api-keys')
export class ApiKeysController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Allow([])
  @Operation('Create an API key', { gives: IssuedApiKeyResponse, status: 201, refuses: [409] })
  async create(@Body() body: CreateApiKeyRequest): Promise<IssuedApiKeyResponse> {
    const draft = {
      id: optional(body.id, parseId),
      name: body.name,
      role: body.role,
      advertiserId: optional(body.advertiser_id, parseId),
    };
    return showIssuedApiKey(await this.commands.execute(new CreateApiKey(draft)));
  }

  @Get()
  @Allow([])
  @Operation('List API keys', { gives: PageOf(ApiKeyResponse) })
  async list(@Query() query: PageQuery): Promise<PageResponse<ApiKeyResponse>> {
    return toPageResponse(
      await this.queries.execute(new ListApiKeys(query.toPage(parseId))),
      showApiKey,
    );
  }

  @Delete(':id')
  @Allow([])
  @Operation('Revoke an API key')
  revoke(@IdParam('id') id: Id): Promise<void> {
    return this.commands.execute(new RevokeApiKey({ id }));
  }
}
