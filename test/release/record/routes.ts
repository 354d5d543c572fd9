import { departures, isDescribed } from '@test/openapi-validator';
import type { Answer, Question } from '../exchange';

export function routesOf({ paths }: any) {
  return Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

/** Tracking links are not in openapi.json, and go by their path. */
export function routeOf({ method, path }: Question, routes: string[]) {
  const asked = `${method} ${path.split('?')[0]}`;
  const fits = (route: string) => new RegExp(`^${route.replace(/{\w+}/g, '[^/]+')}$`).test(asked);
  return routes.includes(asked) ? asked : (routes.find(fits) ?? asked);
}

/** The replay checks this too, but only once there is a release. */
export function assertDescribed(route: string, { status, headers, body }: Answer) {
  if (!isDescribed(route)) return;
  const found = departures(route, { status, type: headers['content-type'], body });
  if (found.length > 0) throw new Error(['openapi.json does not allow:', ...found].join('\n  '));
}
