import { createLogger, Database, Migrator, PlatformModule } from '@adtill/platform';
import { Module, type ModuleMetadata } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';

/** The platform and only the given modules and providers, open and migrated. */
export async function startModules(
  url: string,
  { imports = [] }: ModuleMetadata = {},
  logLevel: 'error' | 'silent' = 'error',
) {
  @Module({})
  class Part {}
  const platform = PlatformModule.register(
    {
      logger: createLogger(logLevel),
      database: { retry: { maxAttempts: 3, firstDelayMs: 1, maxDelayMs: 5 } },
    },
    { dataDir: process.env.TEST_DATA_DIR!, spoolMib: 1, publicUrl: null, host: '127.0.0.1' },
  );
  const nest = await NestFactory.createApplicationContext(
    {
      module: Part,
      imports: [platform, ...imports],
    },
    { logger: false, abortOnError: false },
  );
  const database = nest.get(Database);
  await database.open(url);
  await nest.get(Migrator).migrate();
  return { nest, database, stop: () => nest.close().then(() => database.close()) };
}
