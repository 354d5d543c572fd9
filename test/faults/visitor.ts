import { open, onServer } from '@test/links';
import type { ClientKind, World } from './traffic';

/** Takes links in bulk, so that it has some to click during an outage. It never tries again. */
export function visitor({ linked, serverUrl, sql }: World): ClientKind {
  const unopened: { item: string; link: string }[] = [];
  const redirected = new Set<string>();
  const cutOff = new Set<string>();
  let count = 0;
  return {
    copies: 3,
    async act(call, random) {
      if (unopened.length === 0) {
        const campaigns = Array.from({ length: 200 }, () => ({
          id: linked,
          item: `link-${count++}`,
        }));
        const request = { campaigns, links: 'browser', visitor: random.pick(['someone', null]) };
        const { results } = (await call('POST', '/eligibility', request)).body;
        campaigns.forEach(({ item }, n) => unopened.push({ item, link: results[n].links.click }));
      }
      const { item, link } = unopened.pop()!;
      const click = async (server: number) => {
        const answer = await open(onServer(serverUrl(server), link)).catch(() => undefined);
        // A server that has just started may not have read the link secrets before the next fault.
        if (!answer || answer.status === 503) cutOff.add(item);
        else if (answer.status === 302) redirected.add(item);
        else throw new Error(`A click gave ${answer.status}`);
      };
      await Promise.all(random.pick([[0], [1], [0], [1], [0, 1]]).map(click));
    },
    async check() {
      const rows = await sql(`SELECT item, billed FROM billing.events WHERE item LIKE 'link-%'`);
      const billed = new Set(rows.filter((row) => row.billed === '1').map(({ item }) => item));
      expect(billed.size).toBe(rows.length);
      expect([...redirected].filter((item) => !billed.has(item))).toEqual([]);
      expect([...billed].filter((item) => !redirected.has(item) && !cutOff.has(item))).toEqual([]);
      expect(redirected.size).toBeGreaterThan(cutOff.size);
    },
  };
}
