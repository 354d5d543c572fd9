import { parseField } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseLoginEmail } from '../../domain/user';
import { ResetRequestStore } from './reset-request.store';

/** Only notes the address. It looks for no user, so neither its answer nor its time can reveal one. */
export class RequestPasswordReset extends Command<void> {
  constructor(readonly input: { readonly email: string }) {
    super();
  }
}

@CommandHandler(RequestPasswordReset)
export class RequestPasswordResetHandler implements ICommandHandler<RequestPasswordReset> {
  constructor(private readonly requests: ResetRequestStore) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RequestPasswordReset): Promise<void> {
    await this.requests.add(parseField('email', input.email, parseLoginEmail));
  }
}
