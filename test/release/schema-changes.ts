import type { Change } from './changelog';

type Difference = Omit<Change, 'route'>;

/** One of the types that a schema allows, with no reference, union or `nullable` left in it. */
type Variant = { type: string } & Record<string, any>;

const ANY_TYPE = ['string', 'number', 'boolean', 'array', 'object', 'null'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const OTHER_LIMITS = ['format', 'pattern', 'multipleOf', 'uniqueItems'];

export function resolve(document: any, value: any) {
  if (!value?.$ref) return value;
  const keys: string[] = value.$ref.split('/').slice(1);
  return resolve(
    document,
    keys.reduce((parent, key) => parent[key], document),
  );
}

/** Brings every spelling of a schema to one form. */
function variantsOf(document: any, schema: any): Variant[] {
  const { allOf = [], oneOf, anyOf, nullable, type, ...own } = resolve(document, schema) ?? {};
  if ('const' in own) own.enum = [own.const];
  const union = (oneOf ?? anyOf)?.flatMap((part: any) => variantsOf(document, part));
  const variants = [
    ...allOf.map((part: any) => variantsOf(document, part)),
    ...(union ? [union] : []),
  ].reduce(
    intersect,
    [type ?? ANY_TYPE].flat().map((each) => ({ ...own, type: each })),
  ) as Variant[];
  // A released document has `nullable` where a validator would not heed it, but the server did.
  return [...variants.flatMap(withOwnValues), ...(nullable ? [{ type: 'null' }] : [])];
}

function intersect(ones: Variant[], others: Variant[]): Variant[] {
  return ones.flatMap((one) =>
    others
      .filter((other) => includes(one, other) || includes(other, one))
      .map((other) => ({
        ...one,
        ...other,
        type: includes(one, other) ? other.type : one.type,
        properties: { ...one.properties, ...other.properties },
        required: [...(one.required ?? []), ...(other.required ?? [])],
      })),
  );
}

function withOwnValues(variant: Variant): Variant[] {
  if (!variant.enum) return [variant];
  const typeOf = (value: unknown) => (value === null ? 'null' : typeof value);
  const values = variant.enum.filter((value: unknown) =>
    includes({ type: typeOf(value) }, variant),
  );
  if (values.length === 0) return [];
  return [variant.type === 'null' ? { type: 'null' } : { ...variant, enum: values }];
}

function includes(wide: Variant, narrow: Variant) {
  return wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
}

/** With several ways to be met, the one that is nearest counts. */
function fewest(attempts: Difference[][]) {
  return attempts.sort((a, b) => a.length - b.length)[0];
}

/** Compares schemas of two OpenAPI documents. */
export class SchemaComparison {
  /** The pairs that are being compared, so that a schema which holds itself ends. */
  private readonly open: [unknown, unknown][] = [];

  constructor(
    private readonly released: any,
    private readonly present: any,
  ) {}

  /** What a caller could send and no longer can. */
  ofRequest(was: any, is: any, place: string): Difference[] {
    return this.compare(was, is, (olds, news) =>
      olds.flatMap((old) => {
        const kept = news.filter((variant) => includes(variant, old));
        if (kept.length === 0) return [{ place, detail: `no longer takes the type ${old.type}` }];
        return [
          ...lostValues(old, kept, place),
          ...fewest(kept.map((variant) => this.narrowing(old, variant, place))),
        ];
      }),
    );
  }

  /** What a caller could count on and no longer can. A new value of an enum is no change. */
  ofResponse(was: any, is: any, place: string): Difference[] {
    return this.compare(was, is, (olds, news) =>
      news.flatMap((variant) => {
        const known = olds.filter((old) => includes(old, variant));
        if (known.length === 0) return [{ place, detail: `can now be ${variant.type}` }];
        return fewest(known.map((old) => this.loosening(old, variant, place)));
      }),
    );
  }

  private compare(was: any, is: any, work: (olds: Variant[], news: Variant[]) => Difference[]) {
    if (this.open.some((pair) => pair[0] === was && pair[1] === is)) return [];
    this.open.push([was, is]);
    const found = work(variantsOf(this.released, was), variantsOf(this.present, is));
    this.open.pop();
    return found;
  }

  private narrowing(was: Variant, is: Variant, place: string): Difference[] {
    const lowest = (name: string) => was[name] ?? (/imum$/.test(name) ? -Infinity : 0);
    const narrowed = [
      ...LOWER_BOUNDS.filter((name) => is[name] > lowest(name)),
      ...UPPER_BOUNDS.filter((name) => is[name] < (was[name] ?? Infinity)),
      ...OTHER_LIMITS.filter((name) => is[name] && is[name] !== was[name]),
    ];
    const required: string[] = is.required ?? [];
    const isClosed = was.additionalProperties && is.additionalProperties === false;
    return [
      ...narrowed.map((name) => ({
        place,
        detail: `${name} was ${was[name] ?? 'not set'}, is ${is[name]}`,
      })),
      ...required
        .filter((name) => !was.required?.includes(name))
        .map((name) => ({ place: `${place}.${name}`, detail: 'is now required' })),
      ...(isClosed ? [{ place: `${place}.*`, detail: 'is gone' }] : []),
      ...withinParts(was, is, place, this.ofRequest.bind(this)),
    ];
  }

  private loosening(was: Variant, is: Variant, place: string): Difference[] {
    const required: string[] = was.required ?? [];
    const isReformatted = was.format && was.format !== is.format;
    return [
      ...(isReformatted ? [{ place, detail: `is no longer in the format ${was.format}` }] : []),
      ...required
        .filter((name) => is.properties?.[name] && !is.required?.includes(name))
        .map((name) => ({ place: `${place}.${name}`, detail: 'can now be left out' })),
      ...withinParts(was, is, place, this.ofResponse.bind(this)),
    ];
  }
}

function lostValues(was: Variant, kept: Variant[], place: string): Difference[] {
  if (kept.some((variant) => !variant.enum)) return [];
  const values = kept.flatMap((variant) => variant.enum);
  if (!was.enum) return [{ place, detail: `now takes only ${values.join(', ')}` }];
  return was.enum
    .filter((value: unknown) => !values.includes(value))
    .map((value: unknown) => ({ place: `${place}=${value}`, detail: 'is no longer taken' }));
}

function withinParts(
  was: Variant,
  is: Variant,
  place: string,
  compare: (was: any, is: any, place: string) => Difference[],
): Difference[] {
  if (was.type === 'array') return compare(was.items, is.items, `${place}[]`);
  if (was.type !== 'object') return [];
  const others = [was, is].map(({ additionalProperties: schema }) =>
    schema === true ? undefined : schema,
  );
  return [
    ...Object.keys(was.properties ?? {}).flatMap((name) =>
      is.properties?.[name]
        ? compare(was.properties[name], is.properties[name], `${place}.${name}`)
        : [{ place: `${place}.${name}`, detail: 'is gone' }],
    ),
    ...(was.additionalProperties && others[1] !== false
      ? compare(others[0], others[1], `${place}.*`)
      : []),
  ];
}
