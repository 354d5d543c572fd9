import { Database, Migrator, Open, sql } from '@adtill/platform';
import { Controller, Get, Res, ServiceUnavailableException } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import {
  HealthCheck,
  HealthCheckService,
  HealthIndicatorService,
  type HealthCheckResult,
  type HealthIndicatorResult,
} from '@nestjs/terminus';
import type { FastifyReply } from 'fastify';
import { Lifecycle } from './lifecycle';

/** Gives what is wrong, or null. */
type Probe = () => Promise<string | null> | string | null;

@Controller()
export class HealthController {
  constructor(
    private readonly health: HealthCheckService,
    private readonly indicators: HealthIndicatorService,
    private readonly database: Database,
    private readonly migrator: Migrator,
    private readonly lifecycle: Lifecycle,
  ) {}

  @Get('livez')
  @Open()
  @HealthCheck()
  @ApiOperation({ summary: 'The process answers' })
  live(@Res({ passthrough: true }) reply: FastifyReply): Promise<HealthCheckResult> {
    return this.check(reply, {});
  }

  @Get('healthz')
  @Open()
  @HealthCheck()
  @ApiOperation({ summary: 'The database answers' })
  healthy(@Res({ passthrough: true }) reply: FastifyReply): Promise<HealthCheckResult> {
    return this.check(reply, { database: () => this.database.query(sql`SELECT`).then(() => null) });
  }

  @Get('readyz')
  @Open()
  @HealthCheck()
  @ApiOperation({
    summary: 'It can write to a database that has this build’s migrations, and is not stopping',
  })
  ready(@Res({ passthrough: true }) reply: FastifyReply): Promise<HealthCheckResult> {
    return this.check(reply, {
      migrations: () => this.probeMigrations(),
      writes: async () =>
        (await this.database.takesChanges()) ? null : 'The database is read-only',
      server: () => (this.lifecycle.isStopping ? 'Stopping' : null),
    });
  }

  private async probeMigrations(): Promise<string | null> {
    if ((await this.migrator.unknown()).length > 0)
      return 'A newer build has migrated the database';
    return (await this.migrator.pending()).length > 0 ? 'Run adtill migrate' : null;
  }

  private async check(
    reply: FastifyReply,
    probes: Record<string, Probe>,
  ): Promise<HealthCheckResult> {
    try {
      return await this.health.check(
        Object.entries(probes).map(
          ([name, probe]) =>
            () =>
              this.indicate(name, probe),
        ),
      );
    } catch (error) {
      if (!(error instanceof ServiceUnavailableException)) throw error;
      reply.status(503).header('retry-after', '1');
      return error.getResponse() as HealthCheckResult;
    }
  }

  private async indicate(name: string, probe: Probe): Promise<HealthIndicatorResult> {
    // These routes are open, so they do not pass on what the database said.
    const message = await Promise.resolve(probe()).catch(() => 'The database does not answer');
    const indicator = this.indicators.check(name);
    return message === null ? indicator.up() : indicator.down({ message });
  }
}
