import type { Caller, Role } from '@adtill/kernel';
import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { FastifyContextConfig, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by `Authentication`; null on an open route. */
    caller: Caller | null;
  }
  interface FastifyContextConfig {
    /** For Fastify's hooks, which cannot read a controller's metadata. */
    access?: 'open' | 'guarded';
    ignoresBody?: boolean;
    rawBody?: boolean;
    /** The body is a file of any type, which the route gets as a Buffer. */
    file?: { readonly maxBytes: number; readonly roles: readonly Role[] };
    /** In place of `MAX_JSON_VALUES`. */
    maxJsonValues?: number;
    /** In place of `parseJson`, whose results and refusals it must keep. */
    readJson?: (bytes: Buffer) => unknown;
  }
}

interface AllowedCallers {
  readonly roles: readonly Role[];
  /**
   * Also lets in callers who belong to one advertiser. The guard hides every path whose
   * `:advertiser_id` is not theirs; on any other path the use case must check with `maySee`.
   */
  readonly advertiserScoped: boolean;
}

/** What `AccessGuard` reads. Routes set it with `@Allow` or `@Open`. */
export const Access = Reflector.createDecorator<AllowedCallers | 'open' | undefined>();

export const READERS = ['finance', 'manager', 'viewer'] as const satisfies Role[];

/** Opens a route to admins and to these roles. A route that says nothing is closed to everyone. */
export function Allow(
  roles: readonly Role[],
  {
    advertiserScoped = false,
    maxFileBytes,
    readJson,
  }: { advertiserScoped?: boolean; maxFileBytes?: number } & Pick<
    FastifyContextConfig,
    'readJson'
  > = {},
): MethodDecorator {
  const access: AllowedCallers = { roles: ['admin', ...roles], advertiserScoped };
  const file = maxFileBytes ? { maxBytes: maxFileBytes, roles: access.roles } : undefined;
  return applyDecorators(
    Access(access),
    RouteConfig({ access: 'guarded', file, readJson }),
    ApiBearerAuth(),
    ApiExtension('x-roles', access.roles),
  );
}

/**
 * Opens a route to anyone, with no key. With `ignoresBody`, a body of any type is let pass. With
 * `rawBody`, a JSON body stays a `Buffer`, so that its signature can be checked.
 */
export function Open(body: { ignoresBody?: true; rawBody?: true } = {}): MethodDecorator {
  return applyDecorators(Access('open'), RouteConfig({ access: 'open', ...body }));
}

export const CurrentCaller = createParamDecorator(
  (_: undefined, context) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
