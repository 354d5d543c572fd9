import { existsSync } from 'node:fs';
import { join } from 'node:path';
// Jest's global setup loads this file, and applies no path aliases to it.
import { pathFolders } from '../../libs/platform/src/private-postgres/binaries';
import { offerToInstall } from '../../libs/platform/src/private-postgres/install';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

const onPath = (name: string) =>
  pathFolders()
    .map((folder) => join(folder, name))
    .find(existsSync);

export function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean) || MAC_APPS.find(existsSync);
}

/** Offers the system's package. Without it, only the specs that need a browser fail. */
export async function offerChromium() {
  if (findChromium() || !onPath('apt-get')) return;
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const command = `${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends chromium`;
  const isAutomatic = !sudo || onPath('sudo') !== undefined;
  await offerToInstall('Chromium is not installed', { command, isAutomatic }, console.error);
}
