import { dirname, join } from 'node:path';
import { createApp, describeApi, readConfig } from '@adtill/api';
import { ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { readOperations } from '@test/openapi-operations';
import { departures, validatorAt } from '@test/openapi-validator';

const committed = require('../../openapi.json');
const operations = Object.entries<any>(committed.paths).flatMap(([path, item]) =>
  Object.entries<any>(item).map(([method, operation]) => ({ method, path, ...operation })),
);

/** The places in a schema that would be `unknown` in a generated client. */
function untyped(schema: any, at: string): string[] {
  if (schema?.$ref)
    return untyped(committed.components.schemas[schema.$ref.split('/').pop()], schema.$ref);
  if (schema?.enum) return [];
  const parts = schema?.oneOf ?? schema?.allOf;
  if (parts) return parts.flatMap((part: any) => untyped(part, at));
  if (schema?.type === 'array') return untyped(schema.items, at);
  if (schema?.type !== 'object') return schema?.type ? [] : [at];
  const fields = Object.entries(schema.properties ?? {});
  if (fields.length === 0) return untyped(schema.additionalProperties, at);
  return fields.flatMap(([name, field]) => untyped(field, `${at}.${name}`));
}

it('openapi.json is current (npm run openapi rewrites it)', async () => {
  const app = await createApp(readConfig({}));
  const described = JSON.parse(JSON.stringify(describeApi(app)));
  await app.close();
  expect(committed).toEqual(described);
});

// Swagger keeps one schema for each name, so one of two namesakes would be described as the other.
it('describes no two classes under one name', async () => {
  const services = join(dirname(require.resolve('@nestjs/swagger')), 'services');
  const { SchemaObjectFactory } = require(join(services, 'schema-object-factory.js'));
  const naming = jest.spyOn(SchemaObjectFactory.prototype, 'getSchemaMetadata');
  const app = await createApp(readConfig({}));
  describeApi(app);
  await app.close();

  const classes = new Map<string, Set<unknown>>();
  for (const [index, [type]] of (naming.mock.calls as any[]).entries()) {
    const { schemaName } = naming.mock.results[index].value;
    // `PageOf` makes a class at each call, so a page is told by what it lists.
    const listed = Reflect.getMetadata('swagger/apiModelProperties', type.prototype, 'data')?.type;
    const identity = type.name === 'ItemPage' ? listed : type;
    classes.set(schemaName, (classes.get(schemaName) ?? new Set()).add(identity));
  }
  naming.mockRestore();
  expect([...classes].filter(([, { size }]) => size > 1).map(([name]) => name)).toEqual([]);
  expect([...classes.keys()].sort()).toEqual(Object.keys(committed.components.schemas).sort());
});

it.each(operations)('$method $path is typed throughout', (operation) => {
  const { method, path, parameters, requestBody, responses } = operation;
  const takesBody =
    /^p/.test(method) &&
    !/\/(pause|resume|archive|unsuspend|password-link|test|replay|resend|resend-failed|check)$/.test(
      path,
    );
  const bodies = Object.entries<any>({ ...responses, ...(takesBody && { requestBody }) })
    .filter(([status]) => status !== '204')
    .flatMap(([name, body]) =>
      Object.values<any>(body?.content ?? [{}]).map(({ schema }) => ({ name, schema })),
    );
  expect([...parameters, ...bodies].flatMap(({ name, schema }) => untyped(schema, name))).toEqual(
    [],
  );
  const inPath = parameters
    .filter((each: any) => each.in === 'path')
    .map(({ name }: any) => `{${name}}`);
  expect(inPath.sort()).toEqual([...(path.match(/{\w+}/g) ?? [])].sort());
  const errors = path.startsWith('/api/') ? ['400', '401', '403', '503'] : ['503'];
  expect(Object.keys(responses)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^2/), ...errors]),
  );
});

describe('Ajv, in strict mode,', () => {
  /** The keys that lead to each value that `isWanted`. */
  function placesOf(isWanted: (value: any, keys: string[]) => boolean) {
    const within = (value: any, keys: string[]): string[][] => {
      if (typeof value !== 'object' || value === null) return [];
      const below = Object.keys(value).flatMap((key) => within(value[key], [...keys, key]));
      return isWanted(value, keys) ? [keys, ...below] : below;
    };
    return within(committed, []);
  }

  it('compiles every schema', () => {
    const places = placesOf((_, keys) => keys.at(-1) === 'schema' || keys.at(-2) === 'schemas');
    expect(places.length).toBeGreaterThan(operations.length);
    for (const keys of places) expect(() => validatorAt(...keys)).not.toThrow();
  });

  it('takes null wherever a schema is nullable', () => {
    const places = placesOf(
      ({ nullable, oneOf }) => nullable ?? oneOf?.some((p: any) => p.nullable),
    );
    expect(places).not.toEqual([]);
    expect(places.filter((keys) => !validatorAt(...keys)(null))).toEqual([]);
  });

  it.each([
    ['EventResultResponse', 'reason', ['paused', null], ['tired', 1, {}]],
    ['SentEvent', 'price', ['0.25', 0.25, null], ['cheap', true, {}]],
    ['ChangeAccountRequest', 'address', [{ city: 'Bonn' }, {}, null], [{ city: 1 }, 'Bonn']],
    ['SentEvent', 'kind', ['click'], [null]],
  ])('takes the values of %s.%s, and no others', (schema, field, valid, invalid) => {
    const validate = validatorAt('components', 'schemas', schema, 'properties', field);
    expect([...valid, ...invalid].filter((value) => validate(value))).toEqual(valid);
  });

  // test/release/upgrade.spec.ts does the same with the answers about a business's whole history.
  describe('finds real answers valid:', () => {
    const app = useApp();
    const check = (route: string, { status, headers, body }: any) =>
      departures(route, { status, type: headers.get('content-type'), body });

    it('one with a null reason, unlike a wrong one', async () => {
      const { id } = await app.api.createAdvertiser({ funds: '5' });
      const events = [click((await app.api.createCampaign(id)).id)];
      const answer = await app.api.post('/events', { events });
      expect(answer.body.results[0].reason).toBeNull();
      expect(check('POST /api/v1/events', answer)).toEqual([]);
      answer.body.results[0].reason = 'tired';
      expect(check('POST /api/v1/events', answer)).toHaveLength(1);
    });

    it('those of every route, to an admin, a viewer and a stranger', async () => {
      const routes = await readOperations(app.api);
      const callers = [new ApiClient(app.url, null), await app.api.as('viewer'), app.api];
      const deletesLast = routes.toSorted(
        (a, b) => +(a.method === 'DELETE') - +(b.method === 'DELETE'),
      );
      const found = [];
      for (const caller of callers)
        for (const { method, route, url, body } of deletesLast)
          found.push(...check(`${method} ${route}`, await caller.request(method, url(), body)));
      expect(found).toEqual([]);
    });
  });
});
