import { randomUUID } from 'node:crypto';
import { open } from '../test/support/links';
import { batches, pick } from './loads';
import type { Bench } from './main';
import { drive, interleave, type Load } from './measure';
import type { Stage } from './stage';

const SHOPPERS = 2_000;
const ORDERS = 1_000;
const ATTRIBUTED_EVERY = 20;

type Shopper = { visitor: string; item: string };

/** Each has clicked one item of one of the campaigns. */
export async function createShoppers({ admin }: Stage, campaigns: string[]) {
  const shoppers: Shopper[] = [];
  const clickSome = async () => {
    while (shoppers.length < SHOPPERS) {
      const [visitor, item] = [randomUUID(), `sku-${shoppers.length % 10}`];
      shoppers.push({ visitor, item });
      const ad = {
        campaigns: [{ id: pick(campaigns), item }],
        links: 'browser',
        visitor,
        attribute: true,
      };
      await open((await admin.ok('POST', '/eligibility', ad)).results[0].links.click);
    }
  };
  await Promise.all(Array.from({ length: 16 }, clickSome));
  return shoppers;
}

export function purchases(shoppers: Shopper[]): Load {
  const body = () => {
    const time = new Date().toISOString();
    const orders = Array.from({ length: ORDERS }, (_, place) => {
      const { visitor, item } =
        place % ATTRIBUTED_EVERY === 0 ? pick(shoppers) : { visitor: randomUUID(), item: 'sku-0' };
      return `{"id":"${randomUUID()}","visitor":"${visitor}","currency":"EUR","occurred_at":"${time}","lines":[{"item":"${item}","value":"24.90"}]}`;
    });
    return `{"purchases":[${orders.join(',')}]}`;
  };
  return { path: '/purchases', connections: 8, size: ORDERS, body, expected: '"campaign_id":"' };
}

export async function benchPurchases({ stage, card, spread, rounds, seconds }: Bench) {
  const load = purchases(await createShoppers(stage, spread));
  const cases = {
    'Batches, spread, beside purchases': () => drive(stage, batches(spread), seconds),
    Purchases: () => drive(stage, load, seconds),
  };
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  // An answer need not wait for a slow billing, which must not pass for speed.
  const unbilled = await stage.one('SELECT count(retry_at) FROM serving.conversions');
  card.add(got);
  card.atLeast(
    'Purchases ÷ spread events',
    got.Purchases.rate / got['Batches, spread, beside purchases'].rate,
    0.3,
  );
  card.under('Conversions left unbilled', Number(unbilled), 1);
}
