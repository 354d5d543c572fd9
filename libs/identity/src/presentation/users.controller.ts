import { optional, parseId, type ExpectedVersions, type Id } from '@adtill/kernel';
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
import { Body, Controller, Delete, Get, Patch, Post, Query, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { CreatePasswordLink } from '../application/links/create-password-link';
import type { IssuedLink } from '../application/links/links';
import { ChangeUser } from '../application/users/change-user';
import { GetUser } from '../application/users/get-user';
import { InviteUser } from '../application/users/invite-user';
import { ListUsers } from '../application/users/list-users';
import { RemoveUser } from '../application/users/remove-user';
import { Site } from './site';
import {
  InvitedUserResponse,
  InviteUserRequest,
  PasswordLinkResponse,
  PatchUserRequest,
  showUser,
  UserResponse,
} from './users.dto';

@Controller('api/v1/users')
export class UsersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly site: Site,
  ) {}

  @Post()
  @Allow([])
  @Operation('Invite a user', { gives: InvitedUserResponse, status: 201, refuses: [409] })
  @WithETag()
  async invite(
    @Body() body: InviteUserRequest,
    @Req() request: FastifyRequest,
  ): Promise<InvitedUserResponse> {
    const { email, name, role } = body;
    const advertiserId = optional(body.advertiser_id, parseId);
    const { user, link } = await this.commands.execute(
      new InviteUser({ id: optional(body.id, parseId), email, name, role, advertiserId }),
    );
    const invited = showUser({ ...user, invitationExpiresAt: link.expiresAt });
    return { ...invited, link: this.showLink(link, request) };
  }

  @Get()
  @Allow([])
  @Operation('List users', { gives: PageOf(UserResponse) })
  async list(@Query() query: PageQuery): Promise<PageResponse<UserResponse>> {
    return toPageResponse(
      await this.queries.execute(new ListUsers(query.toPage(parseId))),
      showUser,
    );
  }

  @Get(':id')
  @Allow([])
  @Operation('Get a user', { gives: UserResponse })
  @WithETag()
  async get(@IdParam('id') id: Id): Promise<UserResponse> {
    return showUser(await this.queries.execute(new GetUser({ id })));
  }

  @Patch(':id')
  @Allow([])
  @Operation('Change a user', { gives: UserResponse, refuses: [409] })
  @WithETag()
  async patch(
    @IdParam('id') id: Id,
    @Body() body: PatchUserRequest,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<UserResponse> {
    const { email, name, role, advertiser_id: scope } = body;
    const changes = {
      email,
      name,
      role,
      advertiserId: scope === undefined ? undefined : optional(scope, parseId),
    };
    return showUser(await this.commands.execute(new ChangeUser({ id, changes, expected })));
  }

  @Delete(':id')
  @Allow([])
  @Operation('Remove a user', { refuses: [409] })
  remove(@IdParam('id') id: Id, @IfMatch() expected: ExpectedVersions): Promise<void> {
    return this.commands.execute(new RemoveUser({ id, expected }));
  }

  @Post(':id/password-link')
  @Allow([])
  @NoBody()
  @Operation('Make a one-time link for choosing a password', {
    gives: PasswordLinkResponse,
    status: 201,
  })
  async createPasswordLink(
    @IdParam('id') id: Id,
    @Req() request: FastifyRequest,
  ): Promise<PasswordLinkResponse> {
    return this.showLink(await this.commands.execute(new CreatePasswordLink({ id })), request);
  }

  private showLink(
    { token, expiresAt }: IssuedLink,
    { socket }: FastifyRequest,
  ): PasswordLinkResponse {
    return {
      url: this.site.welcomeUrl(token, socket.localPort),
      expires_at: expiresAt.toISOString(),
    };
  }
}
