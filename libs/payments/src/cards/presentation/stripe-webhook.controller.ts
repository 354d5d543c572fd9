import { Open } from '@adtill/platform';
import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { ReceiveNotice } from '../application/receive-notice';
import { asStripe } from './as-stripe';

/** Only Stripe calls it, so it is no part of the API's description. */
@ApiExcludeController()
@Controller('stripe')
export class StripeWebhookController {
  constructor(private readonly commands: CommandBus) {}

  @Post('webhook')
  @Open({ rawBody: true })
  @HttpCode(200)
  async receive(@Req() request: FastifyRequest<{ Body?: Buffer }>): Promise<{ received: true }> {
    const { body = Buffer.alloc(0), headers } = request;
    const signature = String(headers['stripe-signature'] ?? '');
    await asStripe(() => this.commands.execute(new ReceiveNotice({ body, signature })));
    return { received: true };
  }
}
