import { contractChanges } from './contract-changes';

const TEXT = { type: 'string' };
const NULL = { type: 'object', nullable: true, enum: [null] };
const ADDRESS = { $ref: '#/components/schemas/Address' };
const DECIMAL = [TEXT, { type: 'number' }];

const json = (schema: object) => ({ content: { 'application/json': { schema } } });
const holding = (field: object) => ({ type: 'object', properties: { field } });
const object = (names: string[], required: string[] = []) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, TEXT])),
  required,
});
const choice = (...values: unknown[]) => ({ type: 'string', enum: values });
const list = (items: object, bounds = {}) => ({ type: 'array', items, ...bounds });

function documentOf(operation: object, path = '/things/{id}') {
  const schemas = {
    Address: object(['city'], ['city']),
    Tree: holding(list({ $ref: '#/components/schemas/Tree' })),
  };
  return { paths: { [path]: { put: { responses: {}, ...operation } } }, components: { schemas } };
}

const placesOf = (was: object, is: object) =>
  contractChanges(documentOf(was), documentOf(is)).map(({ place }) => place);
const taking = (field: object) => ({ requestBody: json(holding(field)) });
const giving = (field: object) => ({ responses: { 200: json(holding(field)) } });

describe('a field', () => {
  it.each([
    [
      'a nullable enum',
      { ...choice('a'), nullable: true },
      { ...choice('a', null), nullable: true },
    ],
    [
      'a nullable reference',
      { type: 'object', nullable: true, allOf: [ADDRESS] },
      { oneOf: [ADDRESS, NULL] },
    ],
    ['a nullable union', { oneOf: DECIMAL, nullable: true }, { oneOf: [...DECIMAL, NULL] }],
    [
      'a nullable branch',
      { oneOf: DECIMAL, nullable: true },
      { anyOf: [{ type: 'number' }, { ...TEXT, nullable: true }] },
    ],
    ['a list of types', { ...TEXT, nullable: true }, { type: ['null', 'string'] }],
    ['a reference', ADDRESS, object(['city'], ['city'])],
    ['a sum of parts', object(['city', 'zip'], ['city']), { allOf: [ADDRESS, object(['zip'])] }],
    ['an enum in parts', choice('a', 'b'), { oneOf: [{ const: 'b' }, { const: 'a' }] }],
    ['a bound that says nothing', list(TEXT), list(TEXT, { minItems: 0 })],
    [
      'a schema that holds itself',
      { $ref: '#/components/schemas/Tree' },
      holding(list({ $ref: '#/components/schemas/Tree' })),
    ],
  ])('is the same in either spelling of %s', (_, one, other) => {
    for (const side of [taking, giving]) {
      expect(placesOf(side(one), side(other))).toEqual([]);
      expect(placesOf(side(other), side(one))).toEqual([]);
    }
  });

  it.each([
    ['loses a value', choice('a', 'b'), choice('a'), '=b'],
    ['becomes a choice', TEXT, choice('a'), ''],
    ['loses null', { ...choice('a'), nullable: true }, choice('a'), ''],
    ['loses a type', { oneOf: DECIMAL }, TEXT, ''],
    ['takes whole numbers only', { type: 'number' }, { type: 'integer' }, ''],
    ['gets a lower maximum', list(TEXT, { maxItems: 9 }), list(TEXT, { maxItems: 8 }), ''],
    ['gets a higher minimum', list(TEXT, { minItems: 1 }), list(TEXT, { minItems: 2 }), ''],
    ['gets a first bound', { type: 'integer' }, { type: 'integer', minimum: 0 }, ''],
    ['gets a longest length', TEXT, { ...TEXT, maxLength: 200 }, ''],
    ['gets a format', TEXT, { ...TEXT, format: 'uuid' }, ''],
    ['loses a field', object(['a', 'b']), object(['a']), '.b'],
    ['requires a field', object(['a']), object(['a'], ['a']), '.a'],
    ['requires a new field', object(['a']), object(['a', 'b'], ['b']), '.b'],
    ['loses a value in a list', list(choice('a', 'b')), list(choice('b')), '[]=a'],
  ])('of a request changes when it %s', (_, was, is, place) => {
    expect(placesOf(taking(was), taking(is))).toEqual([`request.field${place}`]);
  });

  it.each([
    ['a value', choice('a'), choice('a', 'b')],
    ['null', TEXT, { ...TEXT, nullable: true }],
    ['fractions', { type: 'integer' }, { type: 'number' }],
    ['longer lists', list(TEXT, { maxItems: 8 }), list(TEXT, { maxItems: 9 })],
    ['an optional field', object(['a'], ['a']), object(['a', 'b'])],
  ])('of a request may come to take %s', (_, was, is) => {
    expect(placesOf(taking(was), taking(is))).toEqual([]);
  });

  it.each([
    ['loses a field', list(object(['a', 'b'], ['b'])), list(object(['a'])), '[].b'],
    ['may leave a field out', object(['a'], ['a']), object(['a']), '.a'],
    ['becomes nullable', TEXT, { ...TEXT, nullable: true }, ''],
    ['becomes a nullable reference', ADDRESS, { oneOf: [ADDRESS, NULL] }, ''],
    ['gets another type', TEXT, { type: 'number' }, ''],
    ['gets another format', { ...TEXT, format: 'date' }, { ...TEXT, format: 'date-time' }, ''],
    [
      'maps to another type',
      { type: 'object', additionalProperties: TEXT },
      { type: 'object', additionalProperties: { oneOf: DECIMAL } },
      '.*',
    ],
  ])('of a response changes when it %s', (_, was, is, place) => {
    expect(placesOf(giving(was), giving(is))).toEqual([`response.field${place}`]);
  });

  it.each([
    ['gain a field', object(['a']), object(['a', 'b'], ['a', 'b'])],
    ['gain a value', choice('a'), choice('a', 'b')],
    ['stop being null', { ...TEXT, nullable: true }, TEXT],
  ])('of a response may %s', (_, was, is) => {
    expect(placesOf(giving(was), giving(is))).toEqual([]);
  });
});

describe('a route', () => {
  const parameter = (location: string, name: string, more = {}) => ({
    parameters: [{ in: location, name, schema: TEXT, ...more }],
  });
  const order = (...values: string[]) => parameter('query', 'order', { schema: choice(...values) });
  const openTo = (...roles: string[]) => ({ security: [{ bearer: [] }], 'x-roles': roles });
  const csv = { content: { ...json(TEXT).content, 'text/csv': { schema: TEXT } } };

  it.each([
    ['query.q', parameter('query', 'q'), {}],
    ['query.q', parameter('query', 'q'), parameter('query', 'q', { required: true })],
    ['header.If-Match', {}, parameter('header', 'If-Match', { required: true })],
    ['query.order=desc', order('asc', 'desc'), order('asc')],
    ['roles=manager', openTo('admin', 'manager'), openTo('admin', 'finance')],
    ['security', {}, openTo('admin')],
    ['security=cookie', { security: [{ bearer: [] }, { cookie: [] }] }, openTo()],
    ['request', {}, { requestBody: { ...json(TEXT), required: true } }],
    ['request=application/json', taking(TEXT), {}],
    ['status', { responses: { 200: {} } }, { responses: { 202: {} } }],
    ['response=text/csv', { responses: { 200: csv } }, { responses: { 200: json(TEXT) } }],
  ])('changes at %s', (place, was, is) => {
    expect(placesOf(was, is)).toEqual([place]);
  });

  it.each([
    ['gain a parameter', {}, parameter('query', 'q')],
    ['gain a role', openTo('admin'), openTo('viewer', 'admin')],
    ['stop refusing', { responses: { 409: {} } }, {}],
    ['spell a header otherwise', parameter('header', 'If-Match'), parameter('header', 'if-match')],
  ])('may %s', (_, was, is) => {
    expect(placesOf(was, is)).toEqual([]);
  });

  it('is gone when its path is, but not when a path parameter gets another name', () => {
    const withId = (name: string, path: string) =>
      documentOf(parameter('path', name, { required: true }), path);
    const was = withId('id', '/things/{id}');
    expect(contractChanges(was, withId('thing_id', '/things/{thing_id}'))).toEqual([]);
    expect(contractChanges(was, withId('id', '/items/{id}'))).toEqual([
      { route: 'PUT /things/{id}', place: 'route', detail: 'is gone' },
    ]);
  });
});
