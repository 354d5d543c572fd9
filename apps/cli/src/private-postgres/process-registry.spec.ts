import { mkdtempSync, rmSync } from 'node:fs';
import { Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProcessRegistry } from './process-registry';

const folder = mkdtempSync(join(tmpdir(), 'adtill-registry-'));

afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

it('asks again if its entry is deleted as stale while it is being made', async () => {
  // Node binds the socket in this method, and sets its mode right after.
  const server = Server.prototype as any;
  const bind = server._listen2;
  const binds = jest.spyOn(server, '_listen2').mockImplementationOnce(function (
    this: any,
    ...args
  ) {
    bind.apply(this, args);
    rmSync(args[0] as string);
  });

  expect(await new ProcessRegistry(folder).exclusively(async () => 'done')).toBe('done');
  expect(binds).toHaveBeenCalledTimes(2);
});

it('fails, and does not go on asking, if its folder is gone', async () => {
  const registry = new ProcessRegistry(join(folder, 'gone'));
  await expect(registry.exclusively(async () => 'done')).rejects.toThrow(/listen E/);
});
