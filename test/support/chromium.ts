import { existsSync } from 'node:fs';
import { offerPackage, onPath } from './system-package';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

export function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean) || MAC_APPS.find(existsSync);
}

/** Offers the system's package. Without it, only the specs that need a browser fail. */
export async function offerChromium() {
  if (!findChromium()) await offerPackage('Chromium', 'chromium');
}
