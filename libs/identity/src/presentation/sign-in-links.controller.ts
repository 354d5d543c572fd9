import type { Id } from '@adtill/kernel';
import { Allow, IdParam, Operation } from '@adtill/platform';
import { Body, Controller, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { CreateSignInLink } from '../application/sign-in-links/create-sign-in-link';
import { CreateSignInLinkRequest, SignInLinkResponse } from './sign-in-links.dto';
import { Site } from './site';

@Controller('api/v1/advertisers/:advertiser_id/sign-in-links')
export class SignInLinksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly site: Site,
  ) {}

  @Post()
  @Allow([])
  @Operation('Make a one-time link that signs in one of an advertiser’s people', {
    gives: SignInLinkResponse,
    status: 201,
    refuses: [409],
  })
  async create(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() { email, name = null, role }: CreateSignInLinkRequest,
    @Req() { socket }: FastifyRequest,
  ): Promise<SignInLinkResponse> {
    const { token, expiresAt, user } = await this.commands.execute(
      new CreateSignInLink({ advertiserId, email, name, role }),
    );
    return {
      url: this.site.signInUrl(token, socket.localPort),
      expires_at: expiresAt.toISOString(),
      user_id: user.id,
    };
  }
}
