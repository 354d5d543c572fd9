import { Operation } from '@adtill/platform';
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

/** A POST whose reference counts once: 201 the first time, and 200 with the same thing after. */
export function RepeatableOperation(summary: string, gives: Type<object>): MethodDecorator {
  return applyDecorators(
    Operation(summary, { gives, status: 201, refuses: [409] }),
    ApiOkResponse({
      type: gives,
      description: 'The reference is known; this is what it made the first time.',
    }),
    UseInterceptors(statusByRepeat),
  );
}
