import { IdentityPort } from '@adtill/identity';
import { ForbiddenError, NotFoundError, UnauthenticatedError, type Caller } from '@adtill/kernel';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Lifecycle } from './lifecycle';
import { OPENAPI_ROUTES } from './openapi';

type Request = FastifyRequest<{ Params: { advertiser_id?: string } }>;

/**
 * Stands before every route. One that does not say who may call it is closed to everyone.
 * It is a Fastify hook because Nest's guards run only after the body has been read and parsed.
 */
@Injectable()
export class AccessGuard implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly lifecycle: Lifecycle,
    private readonly identity: IdentityPort,
  ) {}

  onModuleInit(): void {
    this.host.httpAdapter
      .getInstance<FastifyInstance>()
      .addHook('onRequest', (request: Request) => this.admit(request));
  }

  private async admit(request: Request): Promise<void> {
    const { url, config } = request.routeOptions;
    if (url === undefined) throw new NotFoundError('route');
    const { access } = config;
    if (access === 'open' || OPENAPI_ROUTES.test(url)) return;
    await this.lifecycle.assertMigrated();
    const caller = (request.caller = await this.authenticate(request));
    if (!access?.roles.includes(caller.role))
      throw new ForbiddenError(`The role ${caller.role} may not do this`);
    if (caller.advertiserId === null) return;
    if (!access.advertiserScoped)
      throw new ForbiddenError('A caller who is tied to one advertiser may not do this');
    const named = request.params.advertiser_id?.toLowerCase() ?? caller.advertiserId;
    if (named !== caller.advertiserId) throw new NotFoundError('advertiser');
  }

  private async authenticate({ method, headers }: Request): Promise<Caller> {
    const secret = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    if (!secret) {
      const user = await this.identity.authenticateBrowser(method, headers);
      if (user) return user;
      throw new UnauthenticatedError('Sign in, or send an API key as Authorization: Bearer KEY');
    }
    const caller = await this.identity.authenticate(secret);
    if (!caller) throw new UnauthenticatedError('This API key is unknown or revoked');
    return caller;
  }
}
