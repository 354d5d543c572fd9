import type { Change } from './changelog';
import { resolve, SchemaComparison } from './schema-changes';

type Difference = Omit<Change, 'route'>;
type Compare = (was: any, is: any, place: string) => Difference[];

const METHODS = ['get', 'put', 'post', 'delete', 'patch', 'head', 'options'];

/** What a program written against the `released` OpenAPI document would miss in the `present` one. */
export function contractChanges(released: any, present: any): Change[] {
  const schemas = new SchemaComparison(released, present);
  const operations = operationsOf(present);
  return [...operationsOf(released)].flatMap(([key, was]) => {
    const is = operations.get(key);
    const found = is
      ? [
          ...accessChanges(was, is),
          ...parameterChanges(was, is, schemas.ofRequest.bind(schemas)),
          ...bodyChanges(was, is, schemas.ofRequest.bind(schemas)),
          ...responseChanges(was, is, schemas.ofResponse.bind(schemas)),
        ]
      : [{ place: 'route', detail: 'is gone' }];
    return found.map((difference) => ({ route: was.route, ...difference }));
  });
}

/** The keys leave out what no request shows: the names of path parameters, and a header's case. */
function operationsOf(document: any) {
  const operations = new Map<string, any>();
  for (const [path, item] of Object.entries<any>(document.paths)) {
    const keyOf = ({ name, in: location }: any) => {
      if (location === 'path') return `path.${path.match(/{\w+}/g)?.indexOf(`{${name}}`)}`;
      return `${location}.${location === 'header' ? name.toLowerCase() : name}`;
    };
    for (const method of METHODS.filter((name) => item[name])) {
      const { parameters = [], requestBody, responses, security, ...rest } = item[method];
      const resolved = [...(item.parameters ?? []), ...parameters].map((p) => resolve(document, p));
      operations.set(`${method} ${path.replace(/{\w+}/g, '{}')}`, {
        route: `${method.toUpperCase()} ${path}`,
        roles: rest['x-roles'],
        schemes: (security ?? document.security ?? []).map((s: object) => Object.keys(s).join('+')),
        parameters: new Map(resolved.map((parameter) => [keyOf(parameter), parameter])),
        body: resolve(document, requestBody),
        responses: new Map(Object.keys(responses).map((s) => [s, resolve(document, responses[s])])),
      });
    }
  }
  return operations;
}

function accessChanges(was: any, is: any): Difference[] {
  if (is.schemes.length === 0 || is.schemes.includes('')) return [];
  if (was.schemes.length === 0) return [{ place: 'security', detail: 'now needs a caller' }];
  const lost = (place: string, olds: string[] = [], news: string[] = []) =>
    olds
      .filter((name) => !news.includes(name))
      .map((name) => ({ place: `${place}=${name}`, detail: 'is no longer let in' }));
  return [...lost('security', was.schemes, is.schemes), ...lost('roles', was.roles, is.roles)];
}

function parameterChanges(was: any, is: any, compare: Compare): Difference[] {
  const placeOf = (parameter: any) => `${parameter.in}.${parameter.name}`;
  return [
    ...[...was.parameters].flatMap(([key, old]) =>
      is.parameters.has(key)
        ? compare(old.schema, is.parameters.get(key).schema, placeOf(old))
        : [{ place: placeOf(old), detail: 'is gone' }],
    ),
    ...[...is.parameters]
      .filter(([key, { required }]) => required && !was.parameters.get(key)?.required)
      .map(([, parameter]) => ({ place: placeOf(parameter), detail: 'is now required' })),
  ];
}

function bodyChanges({ body: was }: any, { body: is }: any, compare: Compare): Difference[] {
  return [
    ...(is?.required && !was?.required ? [{ place: 'request', detail: 'is now required' }] : []),
    ...contentChanges(was, is, 'request', compare),
  ];
}

/** A refusal that is gone harms nobody, but a success that is gone does. */
function responseChanges(was: any, is: any, compare: Compare): Difference[] {
  return [...was.responses].flatMap(([status, old]) => {
    if (is.responses.has(status))
      return contentChanges(old, is.responses.get(status), 'response', compare);
    return Number(status) < 400 ? [{ place: 'status', detail: `${status} is gone` }] : [];
  });
}

function contentChanges(was: any, is: any, place: string, compare: Compare): Difference[] {
  return Object.entries<any>(was?.content ?? {}).flatMap(([type, { schema }]) =>
    is?.content?.[type]
      ? compare(schema, is.content[type].schema, place)
      : [{ place: `${place}=${type}`, detail: 'is gone' }],
  );
}
