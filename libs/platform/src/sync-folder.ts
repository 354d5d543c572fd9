import { open } from 'node:fs/promises';

/** Makes the names in a folder survive a power cut, which syncing the files does not. */
export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
