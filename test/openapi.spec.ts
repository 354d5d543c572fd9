import { dirname, join } from 'node:path';
import { createApp, describeApi, readConfig } from '@adtill/api';

const committed = require('../openapi.json');
const operations = Object.entries<any>(committed.paths).flatMap(([path, item]) =>
  Object.entries<any>(item).map(([method, operation]) => ({ method, path, ...operation })),
);

/** The places in a schema that would be `unknown` in a generated client. */
function untyped(schema: any, at: string): string[] {
  if (schema?.$ref)
    return untyped(committed.components.schemas[schema.$ref.split('/').pop()], schema.$ref);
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
    !/\/(pause|resume|archive|unsuspend|password-link|test|replay)$/.test(path);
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
