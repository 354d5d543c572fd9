import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { departures, isDescribed } from '@test/openapi-validator';
import { rawWordsIn } from '@test/trail-words';
import { until } from '@test/waiting';
import { Webhook } from 'standardwebhooks';
import { answerChanges, differences } from './answer-changes';
import { Build } from './build';
import { Changelog, type Change } from './changelog';
import { emptyTables } from './empty-tables';
import { ask, type Answer, type Exchange } from './exchange';
import { CHECKOUT, RELEASES, type Site } from './releases';
import { startSurroundings, type Surroundings } from './surroundings';

/** For one site, in all. It is used up only by a build that fails. */
const PATIENCE_MS = 15_000;

/** An auction has no winners until the server has loaded the bids. */
const READS = /^(GET \/api\/|POST \/api\/v1\/auctions$)/;

jest.setTimeout(180_000);

it('has a release to start from', () => {
  expect(RELEASES.map(({ folder }) => folder)).toContain('format-1');
});

describe.each(RELEASES)('a database written by release $version ($folder)', (release) => {
  const changelog = new Changelog(release.version);
  let surroundings: Surroundings;

  beforeAll(async () => {
    surroundings = await startSurroundings();
    await surroundings.sql(release.dump(surroundings.receiverOrigin));
    surroundings.stripe.time = release.now;
    if (release.stripe) surroundings.stripe.restore(release.stripe);
  });
  afterAll(() => surroundings.stop());

  /** The server's jobs run meanwhile, so a read that differs is repeated until they are done. */
  async function replay(url: string, { callers }: Site, exchanges: Exchange[]) {
    const changes: Change[] = [];
    const answers: (Answer & { route: string })[] = [];
    let patienceMs = PATIENCE_MS;
    for (const exchange of exchanges) {
      const compare = async () => {
        const answer = await ask(url, callers, exchange.question);
        answers.push({ route: exchange.route, ...answer });
        return answerChanges(exchange, answer);
      };
      const isRead = READS.test(exchange.route);
      let found = await compare();
      while (isRead && patienceMs > 0 && !found.every((change) => changelog.names(change))) {
        patienceMs -= await sleep(250, 250);
        found = await compare();
      }
      changes.push(...found);
    }
    return { changes, answers };
  }

  it('holds every kind of record', async () => {
    const sites = release.installations.flatMap(({ sites }) => sites);
    const tenants = sites.filter(({ isTenant }) => isTenant).map(({ name }) => name);
    expect(await emptyTables(surroundings, tenants)).toEqual([]);
  });

  describe.each(release.installations)('$name', ({ settings, sites }) => {
    let build: Build;
    let server: Awaited<ReturnType<Build['serve']>> | undefined;

    beforeAll(async () => {
      build = new Build(CHECKOUT, release.now, surroundings.settingsFor(settings));
      await build.run('migrate');
      server = await build.serve();
    });
    afterAll(() => server?.stop());

    describe.each(sites)('$name', (site) => {
      it('sends the messages that were waiting, signed with the same secret', async () => {
        const changes: Change[] = [];
        for (const { id, body: was } of site.messages) {
          // A recording's waits can be on PostgreSQL's clock, which the build's never reaches.
          await surroundings.sql(`
            UPDATE ${site.isTenant ? `${site.name}_` : ''}activity.deliveries SET next_attempt_at = created_at
            WHERE status = 'pending' AND attempts::text <> '[]' AND message::json ->> 'id' = '${id}'`);
          const find = () =>
            surroundings.receiver.received.find(({ headers }) => headers['webhook-id'] === id);
          await until(find);
          const { headers, body } = find()!;
          const sentAt = new Date(headers['webhook-timestamp'] * 1_000);
          expect(headers['webhook-signature']).toContain(
            new Webhook(site.webhookSecret).sign(id, sentAt, body),
          );
          const found = differences(was, JSON.parse(body), 'message');
          changes.push(...found.map((change) => ({ route: `WEBHOOK ${was.type}`, ...change })));
        }
        expect(site.messages).not.toEqual([]);
        changelog.assertNames(changes);
      }, 60_000);

      it('answers and goes on billing as the release did, and as openapi.json says', async () => {
        const exchanges = release.exchanges(site, surroundings.receiverOrigin);
        expect(exchanges.map(({ route }) => route)).toContain('POST /api/v1/events');
        const { changes, answers } = await replay(server!.url, site, exchanges);
        changelog.assertNames(changes);
        const invalid = answers
          .filter(({ route }) => isDescribed(route))
          .flatMap(({ route, status, headers, body }) =>
            departures(route, { status, type: headers['content-type'], body }),
          );
        expect(invalid).toEqual([]);
        const trail = answers
          .filter(({ route, status }) => route === 'GET /api/v1/activity' && status === 200)
          .flatMap(({ body }) => body.data);
        expect(trail).not.toEqual([]);
        expect(rawWordsIn(trail)).toEqual([]);
      });

      it('then passes adtill verify', async () => {
        const tenant = site.isTenant ? ['--tenant', site.name] : [];
        const files = site.archive
          ? ['--archive', join(__dirname, release.folder, site.archive)]
          : [];
        expect(await build.run('verify', ...tenant, ...files)).toContain('The books agree');
      });
    });
  });
});
