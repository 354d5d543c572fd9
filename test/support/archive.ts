import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ArchivePort } from '@adtill/billing';
import { parse } from 'papaparse';
import { click } from './api-client';
import { FakeClock, useApp } from './app';
import { expectBooksToAgree } from './books';
import { openBooks, SELLER } from './finance';
import { runInProcess, useFolder } from './importing';

export const DECEMBER = '2025-12-05T12:00:00Z';

const csv = (text: string) => parse<any>(text, { header: true, skipEmptyLines: true }).data;

/** The paths below a folder that end so, in order. */
export const pathsIn = (folder: string, ending: string) =>
  (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => path.endsWith(ending))
    .sort();

/** The rows of all files, as another program would read them. */
export const rowsIn = (folder: string) =>
  pathsIn(folder, '.csv.gz').flatMap((path) =>
    csv(gunzipSync(readFileSync(join(folder, path))).toString()),
  );

export const manifestsIn = (folder: string) =>
  pathsIn(folder, '.csv').flatMap((path) => csv(readFileSync(join(folder, path), 'utf8')));

/**
 * Each test starts in October 2025, which is past for a real clock too, and has a new folder. After
 * it, the books and all files must agree.
 */
export function useArchiveApp(settings: Record<string, string> = {}) {
  const clock = new FakeClock(DECEMBER);
  const app = useApp({ clock }, settings);
  const { folder: root, save } = useFolder();
  let folder: string;
  const newFolder = () => join(root, randomUUID());
  const allFolders = () =>
    readdirSync(root, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? join(root, entry.name) : [],
    );
  const verifyFiles = (folders = allFolders()) => app.nest.get(ArchivePort).verify(folders);

  beforeAll(() => app.api.ok('PUT', '/seller', SELLER));
  beforeEach(() => {
    clock.set('2025-10-10T12:00:00Z');
    folder = newFolder();
  });
  afterEach(async () => {
    await expectBooksToAgree(app);
    expect(await verifyFiles()).toEqual([]);
  });

  async function open({ campaign, ...fields }: Record<string, any> = {}) {
    const terms = { starts_on: '2025-01-01', ...campaign };
    const books = await openBooks(app.api, { funds: '1000000', campaign: terms, ...fields });
    return {
      ...books,
      async clicks(count: number, event: Record<string, unknown> = {}) {
        const events = Array.from({ length: count }, () => click(books.campaignId, event));
        for (let first = 0; first < count; first += 1_000)
          await app.api.send(...events.slice(first, first + 1_000));
        return events;
      },
      stored: async () =>
        (
          await app.sql('SELECT count(*)::int FROM billing.events WHERE advertiser_id = $1', [
            books.id,
          ])
        )[0].count,
      closeOctober() {
        clock.set(DECEMBER);
        return books.close('2025-10');
      },
    };
  }

  /** Later options replace the usual ones. */
  const argsOf = (options: string[]) => [
    'archive',
    '--through',
    '2025-10',
    '--to',
    folder,
    ...options,
  ];
  async function archive(...options: string[]) {
    const { status, stdout } = await runInProcess(app, argsOf(['--json', ...options]));
    return { status, ...JSON.parse(stdout) };
  }

  return {
    app,
    clock,
    save,
    open,
    archive,
    argsOf,
    folder: () => folder,
    newFolder,
    allFolders,
    verifyFiles,
  };
}
