import type { Caller, Role } from '@adtill/kernel';
import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by the guard; null on an open route. */
    caller: Caller | null;
  }
  interface FastifyContextConfig {
    access?: Access;
    ignoresBody?: boolean;
    /** In place of `MAX_JSON_VALUES`. */
    maxJsonValues?: number;
  }
}

/**
 * `advertiserScoped` lets in callers who are tied to one advertiser. The guard hides every path whose
 * `:advertiser_id` is not theirs; on any other path the use case must check with `maySee`.
 */
export type Access =
  'open' | { readonly roles: readonly Role[]; readonly advertiserScoped: boolean };

export const READERS = ['finance', 'manager', 'viewer'] as const satisfies Role[];

/** Opens a route to admins and to these roles. A route that says nothing is closed to everyone. */
export function Allow(
  roles: readonly Role[],
  { advertiserScoped } = { advertiserScoped: false },
): MethodDecorator {
  const access: Access = { roles: ['admin', ...roles], advertiserScoped };
  return applyDecorators(
    RouteConfig({ access }),
    ApiBearerAuth(),
    ApiExtension('x-roles', access.roles),
  );
}

/** Opens a route to anyone, with no key. With `ignoresBody`, a body of any type is let pass. */
export function Open({ ignoresBody } = { ignoresBody: false }): MethodDecorator {
  return RouteConfig({ access: 'open' satisfies Access, ignoresBody });
}

export const CurrentCaller = createParamDecorator(
  (_: undefined, context) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
