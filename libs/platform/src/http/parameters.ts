import { parseField, parseId, type Id } from '@adtill/kernel';
import { Param, UseInterceptors, type NestInterceptor } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { parseRequest } from './request.pipe';

/** A path parameter as the kernel's `Id`. */
export function IdParam(name: string): ParameterDecorator {
  const parsed = Param(name, { transform: (value): Id => parseField(name, value, parseId) });
  const documented = ApiParam({ name, type: 'string', format: 'uuid' });
  return (controller, method, index) => {
    parsed(controller, method, index);
    const descriptor = method && Object.getOwnPropertyDescriptor(controller, method);
    if (descriptor) documented(controller, method, descriptor);
  };
}

/** For an action that has no fields: it takes `{}` or nothing, and refuses anything else. */
export function NoBody(): MethodDecorator {
  const interceptor: NestInterceptor = {
    intercept: async (context, next) => {
      await parseRequest(Object, context.switchToHttp().getRequest<FastifyRequest>().body ?? {});
      return next.handle();
    },
  };
  return UseInterceptors(interceptor);
}
