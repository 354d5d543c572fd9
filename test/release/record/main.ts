// Writes a release's folder from a built checkout of it:
//   npx tsx test/release/record/main.ts CHECKOUT test/release/format-2
import 'reflect-metadata';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { usePrivatePostgres } from '@test/cluster';
import { record } from './record';

async function main([checkout, folder]: string[]) {
  if (!checkout || !folder) throw new Error('Give a built checkout, and the folder to write');
  const dataDir = mkdtempSync(join(tmpdir(), 'adtill-record-'));
  const postgres = await usePrivatePostgres(dataDir);
  process.env.TEST_POSTGRES_URL = postgres.url;
  try {
    await record(resolve(checkout), folder);
  } finally {
    await postgres.release();
    rmSync(dataDir, { recursive: true });
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
