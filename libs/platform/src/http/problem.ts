import { STATUS_CODES } from 'node:http';
import {
  AppError,
  ConflictError,
  ForbiddenError,
  IdempotencyKeyReusedError,
  InvalidError,
  NotFoundError,
  StaleVersionError,
  ThrottledError,
  UnauthenticatedError,
  UnavailableError,
} from '@adtill/kernel';
import { HttpException, type Type } from '@nestjs/common';
import { Field } from './field';

export class FieldError {
  @Field('text', { description: 'A JSON Pointer to the field, parameter or header.' })
  pointer!: string;
  @Field('text') detail!: string;
}

/** RFC 9457. */
export class Problem {
  @Field('text') type!: string;
  @Field('text') title!: string;
  @Field('integer') status!: number;
  @Field('text', { description: 'Stable; programs may rely on it.' }) code!: string;
  @Field('text') detail!: string;
  @Field(FieldError, { list: true, optional: true }) errors?: FieldError[];
}

export const STATUSES: readonly [Type<AppError>, number][] = [
  [InvalidError, 400],
  [UnauthenticatedError, 401],
  [ForbiddenError, 403],
  [NotFoundError, 404],
  [ConflictError, 409],
  [StaleVersionError, 412],
  [IdempotencyKeyReusedError, 422],
  [ThrottledError, 429],
  [UnavailableError, 503],
];

/** For requests that Fastify or Nest refuse before any of Adtill's code sees them. */
const FRAMEWORK_CODES: Readonly<Record<number, string>> = {
  404: 'not_found',
  413: 'too_large',
  415: 'unsupported_media_type',
};

export function toProblem(error: unknown): Problem {
  if (error instanceof AppError) {
    const status = STATUSES.find(([type]) => error instanceof type)?.[1] ?? 500;
    const answer = problem(status, error.code, error.message);
    return error instanceof InvalidError ? { ...answer, errors: fieldErrors(error) } : answer;
  }
  const refusal = frameworkRefusal(error);
  return refusal && refusal.status < 500
    ? problem(refusal.status, FRAMEWORK_CODES[refusal.status] ?? 'invalid', refusal.message)
    : problem(500, 'internal', 'Adtill failed; its log has the cause under this request id');
}

function problem(status: number, code: string, detail: string): Readonly<Problem> {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail };
}

function frameworkRefusal(error: unknown): { status: number; message: string } | null {
  if (error instanceof HttpException) return { status: error.getStatus(), message: error.message };
  const { statusCode, message } = Object(error) as { statusCode?: unknown; message?: unknown };
  return typeof statusCode === 'number' ? { status: statusCode, message: String(message) } : null;
}

function fieldErrors({ problems }: InvalidError): FieldError[] {
  return problems.map(({ path, detail }) => ({
    pointer: path.map((name) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
    detail,
  }));
}
