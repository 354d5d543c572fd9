import { Build } from './build';
import { CHECKOUT, RELEASES } from './releases';
import { startSurroundings, type Surroundings } from './surroundings';

/** The database that a release left, for the tests of a file. `migrate` upgrades it with this build. */
export function useRestoredRelease(folder: string) {
  const release = RELEASES.find((each) => each.folder === folder)!;
  let surroundings: Surroundings;

  beforeAll(async () => {
    surroundings = await startSurroundings();
    await surroundings.sql(release.dump(surroundings.receiverOrigin));
  });
  afterAll(() => surroundings.stop());

  return {
    sql: (statements: string) => surroundings.sql(statements),
    settings: () => surroundings.settings,
    migrate: () => new Build(CHECKOUT, release.now, surroundings.settings).run('migrate'),
  };
}
