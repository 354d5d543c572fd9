import { IdentityPort } from '@adtill/identity';
import { ForbiddenError, NotFoundError, UnauthenticatedError, type Caller } from '@adtill/kernel';
import { ACCESS, type Access } from '@adtill/platform';
import { Inject, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';

type Request = FastifyRequest<{ Params: { advertiser_id?: string } }>;

/** Stands before every route. One that does not say who may call it is closed to everyone. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    @Inject(IdentityPort) private readonly identity: Pick<IdentityPort, 'authenticate'>,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === 'open') return true;
    const request = context.switchToHttp().getRequest<Request>();
    const caller = (request.caller = await this.authenticate(request));
    if (!access?.roles.includes(caller.role))
      throw new ForbiddenError(`The role ${caller.role} may not do this`);
    if (caller.advertiserId === null) return true;
    if (!access.tied)
      throw new ForbiddenError('A caller who is tied to one advertiser may not do this');
    const named = request.params.advertiser_id?.toLowerCase() ?? caller.advertiserId;
    if (named !== caller.advertiserId) throw new NotFoundError('advertiser');
    return true;
  }

  private async authenticate({ headers }: Request): Promise<Caller> {
    const secret = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    if (!secret) throw new UnauthenticatedError('Send an API key, as Authorization: Bearer KEY');
    const caller = await this.identity.authenticate(secret);
    if (!caller) throw new UnauthenticatedError('This API key is unknown or revoked');
    return caller;
  }
}
