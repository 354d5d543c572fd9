import { InvalidError, parseField, parseId, type FieldProblem, type Id } from '@adtill/kernel';
import {
  Param,
  UseInterceptors,
  type ArgumentMetadata,
  type NestInterceptor,
  type PipeTransform,
  type Type,
} from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { isObject, validateSync } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { fieldsOf, type FieldDefinition } from './field';

const MAX_UNKNOWN_FIELDS_NAMED = 20;
/** An answer repeats a name three times, and must not grow with what the caller typed. */
const MAX_NAME_LENGTH = 64;

/**
 * Stands in for Nest's ValidationPipe, which walks and copies the whole body first: that is slow
 * for a thousand events, and overflows the stack on deeply nested JSON.
 */
export class RequestPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (!metatype || (type !== 'body' && type !== 'query')) return value;
    return parseRequest(metatype as Type<object>, value === undefined ? {} : value, type);
  }
}

/** Checks the shape of `value` against a request class, and gives an instance of it. */
export function parseRequest<T extends object>(
  type: Type<T>,
  value: unknown,
  source: 'body' | 'query' = 'body',
): T {
  if (!isObject(value)) throw new InvalidError('Expected a JSON object');
  const fields = fieldsOf(type.prototype as object);
  const request = new type();
  const problems: FieldProblem[] = [];
  // `Object.entries` is several times slower on an object with thousands of fields.
  for (const name of Object.keys(value)) {
    const given = (value as Record<string, unknown>)[name];
    const field = fields?.get(name);
    if (field)
      Object.assign(request, { [name]: source === 'query' ? fromQuery(field, given) : given });
    else if (problems.length < MAX_UNKNOWN_FIELDS_NAMED)
      problems.push({ path: [name.slice(0, MAX_NAME_LENGTH)], detail: 'is not a known field' });
  }
  for (const { property, constraints = {} } of validateSync(request, {
    forbidUnknownValues: false,
  })) {
    problems.push(...Object.values(constraints).map((detail) => ({ path: [property], detail })));
  }
  if (problems.length > 0) throw new InvalidError(problems);
  for (const [name, given] of Object.entries(request)) {
    const { kind, list } = fields?.get(name) ?? {};
    if (typeof kind === 'function' && !list && given !== null) {
      Object.assign(request, {
        [name]: parseField(name, given, (inner) => parseRequest(kind, inner)),
      });
    }
  }
  return request;
}

/** A query string has only text. */
function fromQuery({ kind }: FieldDefinition, given: unknown): unknown {
  if (kind === 'integer' && typeof given === 'string' && /^-?\d+$/.test(given))
    return Number(given);
  if (kind === 'boolean' && (given === 'true' || given === 'false')) return given === 'true';
  return given;
}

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
    intercept: (context, next) => {
      parseRequest(Object, context.switchToHttp().getRequest<FastifyRequest>().body ?? {});
      return next.handle();
    },
  };
  return UseInterceptors(interceptor);
}
