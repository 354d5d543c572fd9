// Writes a release's folder from a built checkout of it:
//   npx tsx test/release/record/main.ts CHECKOUT test/release/format-2
import 'reflect-metadata';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBinaries, usePrivatePostgres } from '@test/cluster';
import { ANY_TEXT } from '../answer-changes';
import { Build } from '../build';
import { emptyTables } from '../empty-tables';
import type { Answer, Question } from '../exchange';
import { RECEIVER, type Release } from '../releases';
import { startSurroundings, type Surroundings } from '../surroundings';
import { Business } from './business';
import { UPGRADE } from './history';
import { SETTLE_MS, writeDatabase, type Installation } from './write-database';

const single = new Business('single', false, 'full');
const tenants = [new Business('acme', true, 'full'), new Business('globex', true, 'short')];
const INSTALLATIONS: Installation[] = [
  {
    name: 'without tenants',
    settings: { ADTILL_ADMIN_KEY: single.adminKey, ADTILL_PUBLIC_URL: `https://${single.host}` },
    sites: [single],
  },
  {
    name: 'with tenants',
    settings: {
      ADTILL_TENANTS: tenants.map(({ name, host }) => `${name}=${host}`).join(','),
      ...Object.fromEntries(
        tenants.map(({ name, adminKey }) => [`ADTILL_ADMIN_KEY_${name.toUpperCase()}`, adminKey]),
      ),
    },
    sites: tenants,
  },
];

/** Ids, tokens and links are at least this long, and amounts and dates are not. */
const RANDOM_TEXT_LENGTH = 32;

async function record(
  checkout: string,
  folder: string,
  original: Surroundings,
  copy: Surroundings,
) {
  const questions = new Map<Business, Question[]>();
  for (const installation of INSTALLATIONS)
    for (const [site, asked] of await writeDatabase(checkout, installation, original))
      questions.set(site, asked);
  const empty = await emptyTables(
    original,
    tenants.map(({ name }) => name),
  );
  if (empty.length > 0) throw new Error(`Add to history.ts what fills ${empty.join(', ')}`);

  const openapi = JSON.parse(readFileSync(join(checkout, 'openapi.json'), 'utf8'));
  const routes = routesOf(openapi);
  const asked = [...questions.values()].flat().map((question) => routeOf(question, routes));
  const unasked = routes.filter((route) => !asked.includes(route));
  if (unasked.length > 0) throw new Error(`Add to questions.ts a call of ${unasked.join(', ')}`);

  // Asking both the database and its restored dump shows that the dump is whole, and what is random.
  const dump = dumpOf(original);
  await copy.sql(dump.replaceAll(original.receiverOrigin, copy.receiverOrigin));
  const first = await answer(checkout, questions, original, original.receiverOrigin);
  const second = await answer(checkout, questions, copy, original.receiverOrigin);

  const files = new Map<string, string>();
  for (const [site, asked] of questions) {
    const lines = asked.map((question, index) => {
      const [one, other] = [first, second].map((run) => run.get(site)!.answers[index]);
      const route = routeOf(question, routes);
      return JSON.stringify({ route, question, answer: withoutRandom(one, other, route) });
    });
    files.set(`answers-${site.name}.jsonl`, lines.join('\n'));
  }
  const release: Release = {
    version: openapi.info.version,
    now: UPGRADE,
    installations: INSTALLATIONS.map(({ name, settings, sites }) => ({
      name,
      settings,
      sites: sites.map((site) => ({
        name: site.name,
        isTenant: site.isTenant,
        callers: site.callers,
        webhookSecret: site.made.webhook.secret,
        messages: first.get(site)!.messages,
      })),
    })),
  };
  files.set('release.json', JSON.stringify(release, null, 2));
  files.set('openapi.json', JSON.stringify(openapi));
  files.set('database.sql', dump);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files)
    writeFileSync(join(folder, name), `${text.replaceAll(original.receiverOrigin, RECEIVER)}\n`);
}

/** Starts the release again, and asks it what a later build will be asked. */
async function answer(
  checkout: string,
  questions: Map<Business, Question[]>,
  { settings, receiver, receiverOrigin }: Surroundings,
  originalReceiver: string,
) {
  const swap = (value: unknown, from: string, to: string) =>
    JSON.parse(JSON.stringify(value).replaceAll(from, to));
  const results = new Map<Business, { answers: Answer[]; messages: { id: string; body: any }[] }>();
  for (const installation of INSTALLATIONS) {
    const build = new Build(checkout, UPGRADE, { ...installation.settings, ...settings });
    receiver.received.length = 0;
    const server = await build.serve();
    try {
      await sleep(SETTLE_MS);
      const sent = receiver.received.map(({ headers, body }) => ({
        id: headers['webhook-id'],
        body: JSON.parse(body),
      }));
      for (const site of installation.sites) {
        site.url = server.url;
        const answers = [];
        for (const question of questions.get(site)!)
          answers.push(await site.ask(swap(question, originalReceiver, receiverOrigin)));
        const { webhook, prepaid } = site.made;
        results.set(site, {
          answers: swap(answers, receiverOrigin, originalReceiver),
          messages: sent.filter(
            ({ body: { data } }) => data.id === webhook.id || data.advertiser_id === prepaid.id,
          ),
        });
      }
    } finally {
      await server.stop();
    }
  }
  return results;
}

function withoutRandom(one: any, other: any, at: string): any {
  if (JSON.stringify(one) === JSON.stringify(other)) return one;
  const isLong = (text: unknown) => typeof text === 'string' && text.length >= RANDOM_TEXT_LENGTH;
  // A key's hint is a few characters of it.
  if ((isLong(one) && isLong(other)) || at.endsWith(' hint')) return ANY_TEXT;
  if (!one || !other || typeof one !== 'object' || one.length !== other.length)
    throw new Error(`${at} was ${JSON.stringify(one)} and then ${JSON.stringify(other)}`);
  const fields = Object.keys(one).map((key) => [
    key,
    withoutRandom(one[key], other[key], `${at} ${key}`),
  ]);
  return Array.isArray(one) ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}

function routesOf({ paths }: any) {
  return Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

/** Tracking links are not in openapi.json, and go by their path. */
function routeOf({ method, path }: Question, routes: string[]) {
  const asked = `${method} ${path.split('?')[0]}`;
  const fits = (route: string) => new RegExp(`^${route.replace(/{\w+}/g, '[^/]+')}$`).test(asked);
  return routes.includes(asked) ? asked : (routes.find(fits) ?? asked);
}

/** Statements alone, so that any client can load them into any supported PostgreSQL. */
function dumpOf({ settings }: Surroundings) {
  const options = ['--no-owner', '--no-privileges', '--rows-per-insert=1000'];
  return execFileSync(join(findBinaries()!, 'pg_dump'), [...options, settings.DATABASE_URL], {
    encoding: 'utf8',
    env: { ...process.env, PGTZ: 'UTC' },
  })
    .split('\n')
    .filter((line) => !/^($|--|\\(un)?restrict |SET \w+_timeout )/.test(line))
    .join('\n');
}

async function main([checkout, folder]: string[]) {
  if (!checkout || !folder) throw new Error('Give a built checkout, and the folder to write');
  const dataDir = mkdtempSync(join(tmpdir(), 'adtill-record-'));
  const postgres = await usePrivatePostgres(dataDir);
  process.env.TEST_POSTGRES_URL = postgres.url;
  const [original, copy] = [await startSurroundings(), await startSurroundings()];
  try {
    await record(resolve(checkout), folder, original, copy);
  } finally {
    await Promise.all([original.stop(), copy.stop()]);
    await postgres.release();
    rmSync(dataDir, { recursive: true });
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
