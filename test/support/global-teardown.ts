import { rmSync } from 'node:fs';

export default async function globalTeardown(): Promise<void> {
  const { cluster, root } = (globalThis as any).testPostgres;
  await cluster.stop('immediate');
  rmSync(root, { recursive: true, force: true });
}
