import { IdentityPort } from '@adtill/identity';
import { ForbiddenError, NotFoundError, UnauthenticatedError, type Caller } from '@adtill/kernel';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Lifecycle } from './lifecycle';
import { OPENAPI_ROUTES } from './openapi';

/**
 * Finds out who is calling. It is a Fastify hook because Nest's guards run after the body has been
 * parsed, and a caller without a key must be refused before its body is read.
 */
@Injectable()
export class Authentication implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly lifecycle: Lifecycle,
    private readonly identity: IdentityPort,
  ) {}

  onModuleInit(): void {
    this.host.httpAdapter
      .getInstance<FastifyInstance>()
      .addHook('onRequest', (request) => this.admit(request));
  }

  private async admit(request: FastifyRequest): Promise<void> {
    const { url, config } = request.routeOptions;
    if (url === undefined) throw new NotFoundError('route');
    if (config.access === 'open' || OPENAPI_ROUTES.test(url)) return;
    await this.lifecycle.assertMigrated();
    const { role } = (request.caller = await this.authenticate(request));
    // No guard runs on a route that was added to Fastify directly, so it is closed here.
    if (config.access !== 'guarded') throw new ForbiddenError(`The role ${role} may not do this`);
  }

  private async authenticate({ method, headers }: FastifyRequest): Promise<Caller> {
    const secret = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    if (!secret) {
      const user = await this.identity.authenticateBrowser(method, headers);
      assertExpected(user, headers['adtill-expected-user']);
      if (user) return user;
      throw new UnauthenticatedError('Sign in, or send an API key as Authorization: Bearer KEY');
    }
    const caller = await this.identity.authenticate(secret);
    if (!caller) throw new UnauthenticatedError('This API key is unknown or revoked');
    return caller;
  }
}

/**
 * A browser's tabs share one cookie. The console says for whom, and with what access, it drew the
 * screen, so that a request from it is never carried out as somebody who has signed in since.
 */
function assertExpected(user: Caller | null, expected: string | string[] | undefined): void {
  const actual = user && [user.actor, user.role, user.advertiserId ?? 'all'].join(' ');
  if (expected !== undefined && expected !== actual)
    throw new UnauthenticatedError('Your session had ended, so this was not done. Try it again');
}
