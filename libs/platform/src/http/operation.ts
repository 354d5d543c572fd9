import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { Problem } from './problem';

const PROBLEMS = {
  400: 'The request is invalid; `errors` names the fields.',
  401: 'The key, session or password is missing or not valid.',
  403: 'The caller’s role does not allow this, or another site’s page sent it.',
  404: 'There is no such thing, or the caller may not see it.',
  409: 'The present state does not allow this.',
  412: 'The resource has changed since the ETag in `If-Match` was read.',
  413: 'The body is too large.',
  415: 'The body is not sent as JSON.',
  422: 'The `Idempotency-Key` was used with another body.',
  429: 'Too many wrong passwords; repeat after `Retry-After` seconds.',
  503: 'Adtill is busy or its database is away; repeat after `Retry-After` seconds.',
};

export type ProblemStatus = keyof typeof PROBLEMS;

export interface OperationOptions {
  /** The response class; without one, the answer is 204. */
  readonly gives?: Type<object>;
  /** It also answers in CSV. */
  readonly csv?: boolean;
  /** It answers with a PDF as well as in CSV. */
  readonly pdf?: boolean;
  readonly status?: 200 | 201;
  /** Refusals beyond those that the route's path, body and headers already imply. */
  readonly refuses?: readonly ProblemStatus[];
}

/** Sets a route's status and describes it for OpenAPI. */
export function Operation(
  summary: string,
  { gives, csv = false, pdf = false, status = 200, refuses = [] }: OperationOptions = {},
): MethodDecorator {
  const success = gives ? status : 204;
  return applyDecorators(
    HttpCode(success),
    ApiOperation({ summary }),
    ApiResponse({
      status: success,
      ...(gives && csv ? { content: formatsOf(gives, pdf) } : { type: gives }),
      description: success === 201 ? 'Created.' : 'Done.',
    }),
    ...(gives && csv ? [ApiExtraModels(gives)] : []),
    ...refuses.map((refusal) => ApiResponse({ status: refusal, ...problemResponse(refusal) })),
  );
}

function formatsOf(json: Type<object>, pdf: boolean): Record<string, { schema: object }> {
  return {
    'application/json': { schema: { $ref: getSchemaPath(json) } },
    'text/csv': { schema: { type: 'string' } },
    ...(pdf && { 'application/pdf': { schema: { type: 'string', format: 'binary' } } }),
  };
}

export function problemResponse(status: ProblemStatus): {
  description: string;
  content: Record<string, { schema: { $ref: string } }>;
} {
  return {
    description: PROBLEMS[status],
    content: { 'application/problem+json': { schema: { $ref: getSchemaPath(Problem) } } },
  };
}
