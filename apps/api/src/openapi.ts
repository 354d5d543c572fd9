import { Problem, problemResponse, type ProblemStatus } from '@adtill/platform';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { spellOutNull } from './spell-out-null';
import { VERSION } from './version';

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;

/** Swagger adds these routes itself, so they cannot be marked `@Open()`. */
export const OPENAPI_ROUTES = /^\/(docs($|\/)|openapi\.json$)/;

export function serveOpenApi(app: INestApplication, basePath: string): void {
  const servers = basePath ? [{ url: basePath }] : [];
  SwaggerModule.setup('docs', app, () => ({ ...describeApi(app), servers }), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Adtill API',
    // Otherwise the page would send its own address to a validator on another host.
    swaggerOptions: { validatorUrl: null },
  });
}

export function describeApi(app: INestApplication): OpenAPIObject {
  const about = new DocumentBuilder()
    .setTitle('Adtill')
    .setDescription(
      'Advertisers, campaigns, budgets, spend and balances. Amounts are decimal strings.',
    )
    .setVersion(VERSION)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'API key' })
    .addCookieAuth('adtill_session', {
      type: 'apiKey',
      description:
        'Set by signing in. Over https its name starts with __Host-, or under a path with __Secure-.',
    })
    .build();
  const document = SwaggerModule.createDocument(app, about, {
    extraModels: [Problem],
    operationIdFactory: (controller, method) =>
      `${controller.replace(/Controller$/, '')}_${method}`,
  });
  for (const [path, item] of Object.entries(document.paths)) {
    for (const operation of Object.values(item) as Operation[]) {
      operation.security &&= [...operation.security, { cookie: [] }];
      // Swagger's own order depends on the compiler.
      operation.parameters?.sort((a, b) => placeIn(path, a) - placeIn(path, b));
      for (const status of impliedProblems(path, operation))
        operation.responses[status] = problemResponse(status);
    }
  }
  return spellOutNull(document);
}

function impliedProblems(path: string, operation: Operation): ProblemStatus[] {
  if (!operation.security && !path.startsWith('/api/')) return [];
  const statuses: ProblemStatus[] = [400, 401, 403, 503];
  if (path.includes('{')) statuses.push(404);
  if (operation.requestBody) statuses.push(413, 415);
  return statuses;
}

/** Parameters that are not part of the path come last. */
function placeIn(path: string, parameter: NonNullable<Operation['parameters']>[number]): number {
  const isInPath = 'in' in parameter && parameter.in === 'path';
  return isInPath ? path.indexOf(`{${parameter.name}}`) : path.length;
}
