import { existsSync } from 'node:fs';
import { join } from 'node:path';
// Jest's global setup loads this file, and applies no path aliases to it.
import { pathFolders } from '../../apps/cli/src/private-postgres/binaries';
import { offerToInstall } from '../../apps/cli/src/private-postgres/install';

export const onPath = (name: string) =>
  pathFolders()
    .map((folder) => join(folder, name))
    .find(existsSync);

export async function offerPackage(title: string, name: string) {
  if (!onPath('apt-get')) return;
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const command = `${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends ${name}`;
  const isAutomatic = !sudo || onPath('sudo') !== undefined;
  await offerToInstall(`${title} is not installed`, { command, isAutomatic }, console.error);
}
