import { Field, Open, Operation } from '@adtill/platform';
import { Body, Controller, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { RequestPasswordReset } from '../application/resets/request-password-reset';
import { Site } from './site';

class ForgotPasswordRequest {
  @Field('text') email!: string;
}

@Controller('api/v1/welcome/forgot-password')
export class ForgotPasswordController {
  constructor(
    private readonly commands: CommandBus,
    private readonly site: Site,
  ) {}

  @Post()
  @Open()
  @Operation('Have a link for a new password emailed, if a user has this address')
  request(
    @Body() { email }: ForgotPasswordRequest,
    @Req() { headers }: FastifyRequest,
  ): Promise<void> {
    this.site.assertOwnPage(headers);
    return this.commands.execute(new RequestPasswordReset({ email }));
  }
}
