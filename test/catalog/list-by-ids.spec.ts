import { useApp } from '@test/app';

const app = useApp();

describe.each(['advertisers', 'campaigns'] as const)('GET /%s?ids=', (list) => {
  const made: { advertisers: string; campaigns: string }[] = [];
  const idsOf = (page) => page.data.map(({ id }) => id);

  beforeAll(async () => {
    while (made.length < 3) {
      const { id } = await app.api.createAdvertiser();
      made.push({ advertisers: id, campaigns: (await app.api.createCampaign(id)).id });
    }
  });

  it('pages through those that are named', async () => {
    const path = `/${list}?limit=1&ids=${made[2][list]},${made[0][list]}`;
    const first = await app.api.ok('GET', path);
    const second = await app.api.ok('GET', `${path}&cursor=${first.next_cursor}`);
    expect([idsOf(first), idsOf(second), second.next_cursor]).toEqual([
      [made[0][list]],
      [made[2][list]],
      null,
    ]);
  });

  it('leaves out what belongs to others', async () => {
    const scoped = await app.api.as('viewer', made[0].advertisers);
    expect(idsOf(await scoped.ok('GET', `/${list}?ids=${made[0][list]},${made[1][list]}`))).toEqual(
      [made[0][list]],
    );
    expect(idsOf(await scoped.ok('GET', `/${list}?ids=${made[1][list]}`))).toEqual([]);
  });

  it('refuses what is no id', async () => {
    const { body } = await app.api.get(`/${list}?ids=1,2`);
    expect(body.errors).toEqual([{ pointer: '/ids', detail: 'must be a UUID' }]);
  });
});
