import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const MAIN = join(__dirname, '../../dist/apps/cli/src/main.js');

/** Starts the built `adtill` command with only the given settings. */
export function spawnCli(args: string[], env: Record<string, string> = {}) {
  const { PATH, HOME, TZ, TEST_DATA_DIR: ADTILL_DATA_DIR } = process.env;
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { PATH, HOME, TZ, ADTILL_DATA_DIR, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([status]) => ({
    status: status as number | null,
    ...output,
  }));
  return { child, output, exited };
}

export function runCli(args: string[], env: Record<string, string> = {}) {
  return spawnCli(args, env).exited;
}

/** Runs `adtill serve` on a free port, and waits until it listens. */
export async function startServer(env: Record<string, string>, args: string[] = ['--migrate']) {
  const server = spawnCli(['serve', ...args], { PORT: '0', ...env });
  const url = await new Promise<string>((resolve, reject) => {
    server.child.stdout.on('data', () => {
      const address = /listening at (\S+)/.exec(server.output.stdout)?.[1];
      if (address) resolve(address);
    });
    void server.exited.then(({ stderr }) =>
      reject(new Error(`The server did not start: ${stderr}`)),
    );
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    server.child.kill(signal);
    return server.exited;
  };
  return { ...server, url, stop };
}
