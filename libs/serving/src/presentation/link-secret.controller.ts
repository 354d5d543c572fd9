import { Allow, Field, Operation } from '@adtill/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { RotateLinkSecret } from '../application/rotate-link-secret';

class RotateRequest {
  @Field('boolean', {
    optional: true,
    description: 'After a leak: every link handed out so far stops billing and redirecting.',
  })
  revoke_old?: boolean;
}

class RotationResponse {
  @Field('integer', { description: 'Of the secret that signs from now on.' }) number!: number;
  @Field('integer', { description: 'How many earlier secrets were revoked.' }) revoked!: number;
}

@Controller('api/v1/link-secret')
export class LinkSecretController {
  constructor(private readonly commands: CommandBus) {}

  @Post('rotate')
  @Allow([])
  @Operation('Sign tracking links with a new secret', { gives: RotationResponse })
  rotate(@Body() { revoke_old = false }: RotateRequest): Promise<RotationResponse> {
    return this.commands.execute(new RotateLinkSecret({ revokeOld: revoke_old }));
  }
}
