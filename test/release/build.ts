import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Settings = Record<string, string>;

const FROZEN_DATE = join(__dirname, 'frozen-date.js');
const HELD_JOBS = join(__dirname, 'held-jobs.js');

interface Started {
  child: ChildProcess;
  output: () => string;
  exited: Promise<unknown[]>;
}

/** A built checkout of any version, run as its users run it, with its clock stopped at `now`. */
export class Build {
  constructor(
    private readonly checkout: string,
    private readonly now: string,
    private readonly settings: Settings,
  ) {}

  /** Gives what the command printed, and throws if it fails. */
  async run(...args: string[]) {
    const { output, exited } = this.spawn(args);
    const [status] = await exited;
    if (status !== 0) throw new Error(`adtill ${args.join(' ')} failed:\n${output()}`);
    return output();
  }

  serve(...args: string[]) {
    return listening(this.spawn(['serve', ...args]));
  }

  /** A server that does nothing in the background, but runs each job once for `runJobs`. */
  async serveWithHeldJobs(...args: string[]) {
    const started = this.spawn(['serve', ...args], { holdsJobs: true });
    const { child, output, exited } = started;
    const runJobs = async (only?: string) => {
      child.send({ only });
      const ended = exited.then(() => [{ failure: output() }]);
      const [{ failure }] = await Promise.race([once(child, 'message'), ended]);
      if (failure) throw new Error(`A job failed:\n${failure}`);
    };
    return { ...(await listening(started)), runJobs };
  }

  private spawn(args: string[], { holdsJobs = false } = {}): Started {
    const { bin } = JSON.parse(readFileSync(join(this.checkout, 'package.json'), 'utf8'));
    const { PATH, HOME, TZ } = process.env;
    const preloads = holdsJobs ? [FROZEN_DATE, HELD_JOBS] : [FROZEN_DATE];
    const forPreloads = { FROZEN_DATE: this.now, HELD_JOBS_OF: this.checkout };
    const child = fork(join(this.checkout, bin.adtill), args, {
      execArgv: preloads.flatMap((file) => ['--require', file]),
      env: { PATH, HOME, TZ, PORT: '0', ...forPreloads, ...this.settings },
      silent: true,
    });
    let output = '';
    for (const stream of [child.stdout!, child.stderr!])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    return { child, output: () => output, exited: once(child, 'close') };
  }
}

async function listening({ child, output, exited }: Started) {
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout!.on('data', () => {
      const address = /listening at (\S+) /.exec(output())?.[1];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error(`The server did not start:\n${output()}`)));
  });
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    await exited;
  };
  return { url, stop };
}
