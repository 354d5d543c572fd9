import type { OpenAPIObject } from '@nestjs/swagger';

interface Schema {
  readonly nullable?: unknown;
  readonly type?: string;
  readonly enum?: readonly unknown[];
  readonly allOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
}

/** OpenAPI 3.0 has no type for null. */
const ONLY_NULL: Schema = { type: 'object', nullable: true, enum: [null] };

/**
 * In OpenAPI 3.0, `nullable` only widens the `type` beside it, and an enum, a reference or a union
 * still refuses null. Swagger writes it there all the same, so these are rewritten to allow null.
 */
export function spellOutNull(document: OpenAPIObject): OpenAPIObject {
  return JSON.parse(JSON.stringify(document), (_, value: Schema | null) =>
    value?.nullable === true ? allowingNull(value) : value,
  ) as OpenAPIObject;
}

function allowingNull(schema: Schema): Schema {
  const { nullable, type, allOf, oneOf, ...rest } = schema;
  if (oneOf) return { ...rest, oneOf: [...oneOf, ONLY_NULL] };
  if (allOf) return { ...rest, oneOf: [...(allOf.length > 1 ? [{ allOf }] : allOf), ONLY_NULL] };
  return schema.enum ? { ...schema, enum: [...schema.enum, null] } : schema;
}
