import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Stops a throwaway server and deletes `root` once this process is gone. A killed process runs no
 * code of its own, but its pipe to this shell closes all the same.
 */
export function cleanUpAfterExit(root: string, pidFile: string): void {
  const script = 'read _; [ -f "$2" ] && kill -QUIT "$(head -n 1 "$2")" && sleep 2; rm -rf "$1"';
  const shell = spawn('/bin/sh', ['-c', script, 'sh', root, pidFile], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  (shell.stdin as Socket).unref();
}
