import type { Build } from '../build';
import type { Business } from './business';

/** One job's work can lead to another's: a payment, to its event, to its receipt. */
const LONGEST_CHAIN = 3;

export interface HeldServer {
  url: string;
  runJobs: (only?: string) => Promise<void>;
  settle: () => Promise<void>;
  kill: () => Promise<void>;
}

/** Has the build serve these sites during `work`, once it has done what a start sets off. */
export async function whileServing<T>(
  build: Build,
  sites: Business[],
  work: (server: HeldServer) => Promise<T>,
) {
  const { url, runJobs, stop } = await build.serveWithHeldJobs('--migrate');
  const settle = async () => {
    for (let round = 0; round < LONGEST_CHAIN; round++) await runJobs();
  };
  try {
    for (const site of sites) site.url = url;
    await settle();
    return await work({ url, runJobs, settle, kill: () => stop('SIGKILL') });
  } finally {
    await stop();
  }
}
