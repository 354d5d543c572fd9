import { InvalidError, type FieldProblem } from '@adtill/kernel';
import {
  Injectable,
  ValidationPipe,
  type ArgumentMetadata,
  type Type,
  type ValidationError,
} from '@nestjs/common';
import { isObject } from 'class-validator';
import { fieldsOf, type FieldDefinition } from './field';

const MAX_UNKNOWN_FIELDS_NAMED = 20;
/** An answer repeats a name three times, and must not grow with what the caller typed. */
const MAX_NAME_LENGTH = 64;

type Fields = Record<string, unknown>;

/**
 * Gives Nest's ValidationPipe one level of a request at a time. Given a whole body it would walk and
 * copy all of it, which is slow for a thousand events and overflows the stack on deep nesting.
 */
@Injectable()
export class RequestPipe extends ValidationPipe {
  constructor() {
    super({
      transform: true,
      exceptionFactory: (errors) => new InvalidError(errors.flatMap(toProblems)),
    });
  }

  override async transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    const { type, metatype } = metadata;
    if (!metatype || (type !== 'body' && type !== 'query')) return value;
    const given = value === undefined ? {} : value;
    if (!isObject<Fields>(given)) throw new InvalidError('Expected a JSON object');
    const fields = fieldsOf(metatype.prototype as object);
    const topLevel: Fields = {};
    // Not `forbidNonWhitelisted`, which overlooks `__proto__`, `constructor` and names of methods.
    const unknown: FieldProblem[] = [];
    for (const name of Object.keys(given)) {
      const field = fields?.get(name);
      if (field)
        topLevel[name] = hide(type === 'query' ? fromQuery(field, given[name]) : given[name]);
      else if (unknown.length < MAX_UNKNOWN_FIELDS_NAMED)
        unknown.push({ path: [name.slice(0, MAX_NAME_LENGTH)], detail: 'is not a known field' });
    }
    const request = (await super.transform(topLevel, metadata).catch((error: unknown) => {
      throw error instanceof InvalidError
        ? new InvalidError([...unknown, ...error.problems])
        : error;
    })) as Fields;
    if (unknown.length > 0) throw new InvalidError(unknown);
    for (const [name, { kind }] of fields ?? []) {
      if (typeof kind === 'function' && isObject(request[name]))
        request[name] = await parseNested([name], kind, request[name]);
    }
    return request;
  }

  /** Nest has finished copying the request by now, so class-validator can get the real values. */
  protected override async validate(request: Fields, options?: object): Promise<ValidationError[]> {
    for (const [name, value] of Object.entries(request)) request[name] = reveal(value);
    return super.validate(request, options);
  }
}

const pipe = new RequestPipe();

/** Validates what is not a route's parameter: an item of a batch, or a message from the queue. */
export async function parseRequest<T extends object>(type: Type<T>, value: unknown): Promise<T> {
  return (await pipe.transform(value, { type: 'body', metatype: type })) as T;
}

/**
 * For the entries of a long list, where the pipe is too slow. The check admits an object with no
 * fields but those of `type`, and the caller parses each value.
 */
export function knownFieldsOf<T extends object>(
  type: Type<T>,
): (sent: unknown) => Partial<Record<keyof T, unknown>> {
  const fields = fieldsOf(type.prototype as object);
  return (sent) => {
    if (typeof sent !== 'object' || sent === null || Array.isArray(sent))
      throw new InvalidError('must be an object');
    for (const name in sent) {
      if (!fields?.has(name))
        throw InvalidError.field(name.slice(0, MAX_NAME_LENGTH), 'is not a known field');
    }
    return sent;
  };
}

/** Like `parseRequest`, for what lies at `place` in a request. */
export function parseNested<T extends object>(
  place: readonly string[],
  type: Type<T>,
  value: unknown,
): Promise<T> {
  return parseRequest(type, value).catch((error: unknown) => {
    if (!(error instanceof InvalidError)) throw error;
    throw new InvalidError(
      error.problems.map(({ path, detail }) => ({ path: [...place, ...path], detail })),
    );
  });
}

/** Wraps a list or an object in a function, which neither Nest nor class-transformer looks into. */
function hide(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? () => value : value;
}

function reveal(value: unknown): unknown {
  return typeof value === 'function' ? (value as () => unknown)() : value;
}

function toProblems({ property, constraints = {} }: ValidationError): FieldProblem[] {
  return Object.values(constraints).map((detail) => ({ path: [property], detail }));
}

/** A query string has only text. */
function fromQuery({ kind, list }: FieldDefinition, given: unknown): unknown {
  if (list && typeof given === 'string') return [given];
  if (kind === 'integer' && typeof given === 'string' && /^-?\d+$/.test(given))
    return Number(given);
  if (kind === 'boolean' && (given === 'true' || given === 'false')) return given === 'true';
  return given;
}
