import { isStorableText, isUuid } from '@adtill/kernel';
import type { Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { isBoolean, isIn, isInt, isObject, ValidateBy, ValidateIf } from 'class-validator';

interface Shape {
  readonly accepts: (value: unknown) => boolean;
  readonly expected: string;
  readonly schema: ApiPropertyOptions;
}

const text = (schema: { format?: string; example?: string } = {}): Shape => ({
  accepts: (value) => typeof value === 'string' && isStorableText(value),
  expected: 'a string of valid Unicode without NUL',
  schema: { type: 'string', ...schema },
});

const SCALARS = [{ type: 'string', nullable: true }, { type: 'number' }, { type: 'boolean' }];

const json = (listItems: object): Shape => ({
  accepts: isObject,
  expected: 'an object',
  schema: {
    type: Object,
    additionalProperties: {
      oneOf: [
        ...SCALARS,
        { type: 'array', items: listItems },
        { type: 'object', additionalProperties: { type: 'string', nullable: true } },
      ],
    },
  },
});

const SHAPES = {
  text: text(),
  date: text({ format: 'date' }),
  instant: text({ format: 'date-time' }),
  /** An amount in a response. */
  amount: text({ format: 'decimal', example: '12.50' }),
  /** An amount in a request. */
  decimal: {
    accepts: (value) => typeof value === 'string' || typeof value === 'number',
    expected: 'a decimal, such as "12.50"',
    schema: {
      oneOf: [{ type: 'string', format: 'decimal' }, { type: 'number' }],
      example: '12.50',
    },
  },
  id: { accepts: isUuid, expected: 'a UUID', schema: { type: 'string', format: 'uuid' } },
  /** Opaque, and given by an earlier answer. */
  token: {
    accepts: (value) => typeof value === 'string' && /^[\w-]{1,128}$/.test(value),
    expected: 'a token from an earlier answer',
    schema: { type: 'string' },
  },
  integer: { accepts: isInt, expected: 'a whole number', schema: { type: 'integer' } },
  number: { accepts: Number.isFinite, expected: 'a number', schema: { type: 'number' } },
  /** Fields that depend on what the response is about. */
  json: json({ type: 'string' }),
  /** The same for a record's state, whose lists can hold more than texts. */
  state: json({
    oneOf: [
      { type: 'string' },
      { type: 'number' },
      { type: 'object', additionalProperties: { oneOf: SCALARS } },
    ],
  }),
  boolean: { accepts: isBoolean, expected: 'true or false', schema: { type: 'boolean' } },
} satisfies Record<string, Shape>;

/** A named shape, a list of choices, or a class of further fields. */
export type FieldKind = keyof typeof SHAPES | readonly string[] | Type<object>;

export interface FieldOptions {
  readonly description?: string;
  /** May be left out. */
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** A list of the kind. In a request, the controller judges its items one by one. */
  readonly list?: true | { readonly min: number; readonly max: number };
}

export interface FieldDefinition extends FieldOptions {
  readonly kind: FieldKind;
}

const FIELDS = Symbol('fields');

/** Declares a field of a request or response class, for class-validator and OpenAPI alike. */
export function Field(kind: FieldKind, options: FieldOptions = {}): PropertyDecorator {
  const { description, optional = false, nullable = false, list } = options;
  const shape = list ? listOf(shapeOf(kind), list) : shapeOf(kind);
  return (prototype, name) => {
    const fields = new Map(fieldsOf(prototype)).set(String(name), { kind, ...options });
    Reflect.defineMetadata(FIELDS, fields, prototype);
    // Not @IsOptional, which lets null through as well.
    ValidateIf((_, value) => !(optional && value === undefined) && !(nullable && value === null))(
      prototype,
      name,
    );
    ValidateBy({
      name: 'shape',
      validator: {
        validate: shape.accepts,
        defaultMessage: (args) =>
          args?.value === undefined ? 'is required' : `must be ${shape.expected}`,
      },
    })(prototype, name);
    const documented = {
      ...shape.schema,
      description,
      required: !optional,
      ...(nullable && { nullable }),
    };
    ApiProperty(documented as ApiPropertyOptions)(prototype, name);
  };
}

export function fieldsOf(prototype: object): ReadonlyMap<string, FieldDefinition> | undefined {
  return Reflect.getMetadata(FIELDS, prototype) as Map<string, FieldDefinition> | undefined;
}

function shapeOf(kind: FieldKind): Shape {
  if (typeof kind === 'string') return SHAPES[kind];
  if (typeof kind === 'function')
    return { accepts: isObject, expected: 'an object', schema: { type: kind } };
  return {
    accepts: (value) => isIn(value, kind),
    expected: `one of ${kind.join(', ')}`,
    schema: { type: 'string', enum: [...kind] },
  };
}

function listOf(item: Shape, bounds: NonNullable<FieldOptions['list']>): Shape {
  const schema = { ...item.schema, isArray: true };
  if (bounds === true) return { accepts: Array.isArray, expected: 'a list', schema };
  const { min, max } = bounds;
  return {
    accepts: (value) => Array.isArray(value) && value.length >= min && value.length <= max,
    expected: `a list of ${min} to ${max} items`,
    schema: { ...schema, minItems: min, maxItems: max },
  };
}
