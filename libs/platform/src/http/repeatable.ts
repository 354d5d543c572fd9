import { Operation } from './operation';

import { applyDecorators, UseInterceptors, type NestInterceptor, type Type } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { map } from 'rxjs';

export interface Repeatable<Response> {
  readonly response: Response;
  readonly isRepeat: boolean;
}

const statusByRepeat: NestInterceptor<Repeatable<unknown>> = {
  intercept: (context, next) =>
    next.handle().pipe(
      map(({ response, isRepeat }) => {
        if (isRepeat) context.switchToHttp().getResponse<FastifyReply>().status(200);
        return response;
      }),
    ),
};

/** A POST whose reference counts once: 201 the first time, 200 for a repeat, 409 for other content. */
export function RepeatableOperation(summary: string, gives: Type<object>): MethodDecorator {
  return applyDecorators(
    Operation(summary, { gives, status: 201, refuses: [409] }),
    ApiOkResponse({
      type: gives,
      description: 'A repeat, which booked nothing; this is what it made the first time.',
    }),
    UseInterceptors(statusByRepeat),
  );
}
