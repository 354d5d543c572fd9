import Ajv from 'ajv';
import addFormats from 'ajv-formats';

interface Answer {
  status: number;
  /** The `Content-Type` header. */
  type?: string | null;
  body: unknown;
}

const document = require('../../openapi.json');

const ajv = addFormats(new Ajv({ strict: true, allErrors: true }))
  .addFormat('decimal', /^-?\d+(\.\d+)?$/)
  .addVocabulary(['example', ...Object.keys(document)])
  .addSchema(document, 'openapi');

/** The validator of the schema at these keys of openapi.json. It throws if Ajv refuses the schema. */
export function validatorAt(...keys: string[]) {
  const pointer = keys.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/');
  return ajv.compile({ $ref: `openapi#/${pointer}` });
}

/** How an answer of a route, such as `GET /api/v1/campaigns/{id}`, departs from openapi.json. */
export function departures(route: string, { status, type, body }: Answer): string[] {
  const [method, path] = [route.split(' ')[0].toLowerCase(), route.split(' ')[1]];
  const at = `${route} ${status}`;
  const response = document.paths[path][method].responses[status];
  if (!response) return [`${at} is not described`];
  if (!type) return response.content ? [`${at} has no body`] : [];
  const [mediaType] = type.split(';');
  if (!response.content?.[mediaType]) return [`${at} is not described as ${mediaType}`];
  if (!mediaType.endsWith('json')) return [];
  const keys = ['paths', path, method, 'responses', `${status}`, 'content', mediaType, 'schema'];
  const validate = validatorAt(...keys);
  return validate(body) ? [] : validate.errors!.map((e) => `${at} ${e.instancePath} ${e.message}`);
}

export function isDescribed(route: string) {
  const [method, path] = route.split(' ');
  return Boolean(document.paths[path]?.[method.toLowerCase()]);
}
