import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CliCommand } from '@adtill/platform';
import { DiscoveryService } from '@nestjs/core';
import { Command } from 'commander';
import type { TestApp } from './app';

/** A folder for the tests of one file, and a way to put a new file in it. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'adtill-import-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const save = (content: string | Buffer) => {
    const path = join(folder, randomUUID());
    writeFileSync(path, content);
    return path;
  };
  return { folder, save };
}

/** Runs a context's command on `app`, which spares the start of a process. A failure is thrown. */
export async function runInProcess(app: TestApp, args: string[]) {
  const program = new Command().exitOverride();
  const providers = app.nest.get(DiscoveryService).getProviders({ metadataKey: CliCommand.KEY });
  for (const { instance } of providers) instance.define(program);

  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  try {
    await program.parseAsync(args, { from: 'user' });
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

export async function importAsJson(app: TestApp, args: string[]) {
  const { status, stdout } = await runInProcess(app, ['import', ...args, '--json']);
  return { status, ...JSON.parse(stdout) };
}
