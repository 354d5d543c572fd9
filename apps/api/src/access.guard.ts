import { ForbiddenError, NotFoundError } from '@adtill/kernel';
import { Access } from '@adtill/platform';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';

type Request = FastifyRequest<{ Params: { advertiser_id?: string } }>;

/** Checks the caller against a route's `@Allow`. A route with no `@Allow` or `@Open` is closed. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const access = this.reflector.get(Access, context.getHandler());
    if (access === 'open') return true;
    const { caller, params } = context.switchToHttp().getRequest<Request>();
    if (!access || !caller) return false;
    if (!access.roles.includes(caller.role))
      throw new ForbiddenError(`The role ${caller.role} may not do this`);
    if (caller.advertiserId === null) return true;
    if (!access.advertiserScoped)
      throw new ForbiddenError('A caller who is tied to one advertiser may not do this');
    const named = params.advertiser_id?.toLowerCase() ?? caller.advertiserId;
    if (named !== caller.advertiserId) throw new NotFoundError('advertiser');
    return true;
  }
}
