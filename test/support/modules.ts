import { createLogger, Database, Migrator, PlatformModule } from '@adtill/platform';
import { Module, type ModuleMetadata } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';

/** The platform and only the given modules and providers, open and migrated. `ports` are global. */
export async function startModules(
  url: string,
  { imports = [], providers: ports = [] }: ModuleMetadata = {},
) {
  @Module({})
  class Part {}
  const platform = PlatformModule.register({
    logger: createLogger('error'),
    database: { retry: { maxAttempts: 3, firstDelayMs: 1, maxDelayMs: 5 } },
  });
  const nest = await NestFactory.createApplicationContext(
    {
      module: Part,
      global: true,
      imports: [platform, ...imports],
      providers: ports,
      exports: ports,
    },
    { logger: false, abortOnError: false },
  );
  const database = nest.get(Database);
  await database.open(url);
  await nest.get(Migrator).migrate();
  return { nest, database, stop: () => nest.close().then(() => database.close()) };
}
