import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pagesOf, valuesOf } from '@test/documents';
import { parse } from 'papaparse';

export interface Question {
  method: string;
  path: string;
  /** A name in the site's `callers`. */
  as: string;
  headers?: Record<string, string>;
  /** A text is sent as a file, and anything else as JSON. */
  body?: unknown;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: any;
}

export interface Exchange {
  /** As openapi.json spells it: `GET /api/v1/campaigns/{id}`. */
  route: string;
  question: Question;
  answer: Answer;
}

/** The headers of each caller, by name. They hold its key or cookie, and the site's `Host`. */
export type Callers = Record<string, Record<string, string>>;

const KEPT_HEADERS = ['content-type', 'content-disposition', 'etag', 'location', 'set-cookie'];

/** Not `fetch`, which cannot set `Host`. It follows no redirect. */
export async function ask(url: string, callers: Callers, question: Question): Promise<Answer> {
  const { method, path, as, body } = question;
  const [type, sent] =
    typeof body === 'string'
      ? ['application/octet-stream', body]
      : ['application/json', JSON.stringify(body)];
  const request = httpRequest(url + path, {
    method,
    agent: false,
    headers: {
      ...callers[as],
      ...(body !== undefined && { 'content-type': type }),
      ...question.headers,
    },
  });
  const [response] = await once(request.end(sent), 'response');
  const headers = Object.fromEntries(
    KEPT_HEADERS.filter((name) => name in response.headers).map((name) => [
      name,
      String(response.headers[name]),
    ]),
  );
  const content = await buffer(response);
  return { status: response.statusCode, headers, body: read(content, headers['content-type']) };
}

/** Gives each format named fields where it has any, so that a new field is no change in it either. */
function read(content: Buffer, type = '') {
  if (content.length === 0) return null;
  if (type.includes('json')) return JSON.parse(content.toString());
  if (type.includes('csv'))
    return parse(content.toString(), { header: true, skipEmptyLines: true }).data;
  if (type.includes('xml')) return valuesOf(content);
  if (type.includes('pdf')) return pagesOf(content).join(' ');
  return content.toString('base64');
}
