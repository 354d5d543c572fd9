import type { Caller } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Authenticate } from './application/authenticate';
import { CreateFirstAdminKey } from './application/create-first-admin-key';
import { IdentityPort } from './identity.port';

@Injectable()
export class IdentityFacade extends IdentityPort {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {
    super();
  }

  authenticate(secret: string): Promise<Caller | null> {
    return this.queries.execute(new Authenticate({ secret }));
  }

  createFirstAdminKey(): Promise<string | null> {
    return this.commands.execute(new CreateFirstAdminKey());
  }
}
