import type { Server, ServerResponse } from 'node:http';
import { NotFoundError } from '@adtill/kernel';
import {
  createHttpAdapter,
  Database,
  Migrator,
  sendProblem,
  sql,
  toProblem,
  type Logger,
} from '@adtill/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Lifecycle } from '../lifecycle';
import { hostNameOf } from './tenant-settings';
import type { OpenTenant } from './tenants';

const PROBE = /^\/(livez|healthz|readyz)(?:\?|$)/;

/**
 * The one port of all tenants. It hands each request, with its body unread, to the application
 * that `Host` names. It is built like a lone server, and so has the same timeouts and refusals.
 */
export class TenantRouter {
  private readonly fastify: FastifyInstance;
  private readonly byHost: ReadonlyMap<string, OpenTenant>;
  private readonly inFlight = new Set<ServerResponse>();
  private readonly migrated = new Set<OpenTenant>();
  private isClosing = false;

  constructor(
    private readonly tenants: readonly OpenTenant[],
    private readonly logger: Logger,
  ) {
    this.byHost = new Map(tenants.map((tenant) => [tenant.host, tenant]));
    // Each tenant logs its own requests.
    const quiet = {
      info: () => undefined,
      warn: logger.warn.bind(logger),
      error: logger.error.bind(logger),
    };
    this.fastify = createHttpAdapter(quiet).getInstance<FastifyInstance>();
    this.fastify.addHook('onRequest', (request, reply) => this.admit(request, reply));
  }

  get server(): Server {
    return this.fastify.server;
  }

  /** Gives the address. */
  async listen(port: number, host: string): Promise<string> {
    for (const tenant of this.tenants) await serverOf(tenant).ready();
    return this.fastify.listen({ port, host });
  }

  /** Waits for the requests in flight. Only then may the tenants close. */
  async close(): Promise<void> {
    this.isClosing = true;
    for (const { app } of this.tenants) app.get(Lifecycle).beginStop();
    this.inFlight.forEach(closeConnectionAfter);
    await this.fastify.close();
  }

  private async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const tenant =
      this.byHost.get(hostNameOf(request.headers.host ?? '')) ?? (await this.answererOf(request));
    if (!tenant) {
      this.logger.info({ request_id: request.id, status: 404 }, 'unknown host');
      sendProblem(reply, toProblem(new NotFoundError('host')));
      return reply;
    }
    const response = reply.hijack().raw;
    if (this.isClosing) closeConnectionAfter(response);
    else if (!response.closed)
      this.inFlight.add(response.once('close', () => this.inFlight.delete(response)));
    serverOf(tenant).routing(request.raw, response);
  }

  /** A probe asks about the whole process, so it goes to a tenant whose answer holds for that. */
  private async answererOf({ url }: FastifyRequest): Promise<OpenTenant | undefined> {
    const probe = PROBE.exec(url)?.[1];
    if (!probe) return undefined;
    const [first] = this.tenants;
    if (probe === 'livez') return first;
    try {
      return (
        (probe === 'readyz' && (await this.firstUnmigrated())) || (await this.firstAnswering())
      );
    } catch {
      // The database is away, which any of them will report.
      return this.tenants.find((tenant) => !this.migrated.has(tenant)) ?? first;
    }
  }

  private async firstUnmigrated(): Promise<OpenTenant | undefined> {
    for (const tenant of this.tenants) {
      if (this.migrated.has(tenant)) continue;
      if ((await tenant.app.get(Migrator).pending()).length > 0) return tenant;
      this.migrated.add(tenant);
    }
    return undefined;
  }

  /** One tenant's busy pool must not take the process out of service for all. */
  private firstAnswering(): Promise<OpenTenant> {
    return Promise.any(
      this.tenants.map((tenant) =>
        tenant.app
          .get(Database)
          .query(sql`SELECT`)
          .then(() => tenant),
      ),
    );
  }
}

function serverOf({ app }: OpenTenant): FastifyInstance {
  return app.getHttpAdapter().getInstance();
}

/** Otherwise the connection would idle, and delay the stop. */
function closeConnectionAfter(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('connection', 'close');
}
