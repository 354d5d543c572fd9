import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Settings = Record<string, string>;

const FROZEN_DATE = join(__dirname, 'frozen-date.js');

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

  async serve(...args: string[]) {
    const { child, output, exited } = this.spawn(['serve', ...args]);
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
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

  private spawn(args: string[]) {
    const { bin } = JSON.parse(readFileSync(join(this.checkout, 'package.json'), 'utf8'));
    const { PATH, HOME, TZ } = process.env;
    const child = spawn(
      process.execPath,
      ['--require', FROZEN_DATE, join(this.checkout, bin.adtill), ...args],
      { env: { PATH, HOME, TZ, PORT: '0', FROZEN_DATE: this.now, ...this.settings } },
    );
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    return { child, output: () => output, exited: once(child, 'close') };
  }
}
