import { InvalidError, type ExpectedVersions } from '@adtill/kernel';
import { createParamDecorator, UseInterceptors, type NestInterceptor } from '@nestjs/common';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { tap } from 'rxjs';
import { problemResponse, type ProblemStatus } from './operation';

/** The versions that `If-Match` allows. A proxy that compresses makes an ETag weak, so those count. */
export const IfMatch = createParamDecorator(
  (_: undefined, context): ExpectedVersions => {
    const header = context.switchToHttp().getRequest<FastifyRequest>().headers['if-match']?.trim();
    if (header === undefined || header === '*') return null;
    if (!/"[^"]*"/.test(header))
      throw InvalidError.field('If-Match', 'must be an ETag with its quotes, such as "3"');
    return [...header.matchAll(/"(\d{1,9})"/g)].map(([, version]) => Number(version));
  },
  [documented('If-Match', 'Change only if the resource still has this ETag.', 412)],
);

/** Sends the response's `version` as its ETag. */
export function WithETag(): MethodDecorator {
  const interceptor: NestInterceptor<{ version: number }> = {
    intercept: (context, next) => {
      const reply = context.switchToHttp().getResponse<FastifyReply>();
      return next.handle().pipe(tap(({ version }) => void reply.header('etag', `"${version}"`)));
    },
  };
  return UseInterceptors(interceptor);
}

/** Whoever reads the header gets it, and its refusal, into the OpenAPI document too. */
function documented(name: string, description: string, refusal: ProblemStatus): ParameterDecorator {
  return (controller, method) => {
    const descriptor = method && Object.getOwnPropertyDescriptor(controller, method);
    if (!descriptor) return;
    ApiHeader({ name, description, required: false })(controller, method, descriptor);
    ApiResponse({ status: refusal, ...problemResponse(refusal) })(controller, method, descriptor);
  };
}
