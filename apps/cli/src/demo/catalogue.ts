import { required } from '@adtill/kernel';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { AdvertiserPlan, CampaignPlan } from './marketplace';

export interface Product {
  readonly item: string;
  readonly name: string;
  readonly icon: string;
  /** In its advertiser's currency. */
  readonly price: number;
  /** The campaigns that name it. One that no product lists promotes all of its advertiser's items. */
  readonly campaigns: readonly string[];
}

const PRODUCTS: readonly Product[] = (
  [
    ['ridge-tent-2p', 'Ridge tent for two', '⛺', 229, 'Tent clearance'],
    ['trail-boot-gtx', 'Waterproof trail boots', '🥾', 139, 'Hiking boots, always on'],
    ['approach-shoe', 'Approach shoes', '👟', 99, 'Hiking boots, always on'],
    ['merino-socks', 'Merino hiking socks', '🧦', 19, 'Hiking boots, always on'],
    ['down-jacket', 'Down jacket', '🧥', 189, 'Down jacket launch'],
    ['daypack-28l', 'Daypack, 28 litres', '🎒', 69, 'Daypack flash sale'],
    ['espresso-blend-1kg', 'Espresso blend, 1 kg', '☕', 27, 'Espresso beans'],
    ['hand-grinder', 'Hand grinder', '⚙️', 54, 'Grinder bundle'],
    ['filter-sampler', 'Filter coffee subscription', '📦', 32, 'Subscription sign-ups'],
    ['arc-floor-lamp', 'Arc floor lamp', '💡', 149, 'Lighting range'],
    ['linen-throw', 'Linen throw', '🧣', 59],
    ['oak-side-table', 'Oak side table', '🪵', 119, 'Garden furniture'],
    ['marble-run', 'Marble run', '🔮', 44],
    ['wooden-railway', 'Wooden railway', '🚂', 62],
    ['puzzle-500', 'Puzzle, 500 pieces', '🧩', 14],
    ['dot-grid-notebook', 'Dot grid notebook', '📓', 16, 'Notebooks and planners'],
    ['brass-fountain-pen', 'Brass fountain pen', '🖋️', 48, 'Fountain pen gift sets'],
    ['desk-planner', 'Desk planner', '🗓️', 22, 'Notebooks and planners'],
    ['studio-headphones', 'Studio headphones', '🎧', 179, 'Headphones, search'],
    ['bookshelf-speaker', 'Bookshelf speaker', '🔊', 249, 'Speaker orders'],
    ['travel-earbuds', 'Travel earbuds', '🎵', 79, 'Earbuds awareness'],
    ['matcha-bowl', 'Matcha bowl', '🍵', 5_400, 'Tea ware'],
    ['teapot-400ml', 'Teapot, 400 ml', '🫖', 8_800, 'Tea ware'],
    ['plate-set', 'Set of four plates', '🍽️', 12_000],
  ] as const
).map(([item, name, icon, price, ...campaigns]) => ({ item, name, icon, price, campaigns }));

const PICTURES = '/demo-pictures';

export function productOf(item: string): Product {
  return required(
    PRODUCTS.find((product) => product.item === item),
    `the product ${item}`,
  );
}

/** Null if the campaign promotes all items. */
export function itemsNamedBy({ name }: CampaignPlan): string[] | null {
  const named = PRODUCTS.filter(({ campaigns }) => campaigns.includes(name));
  return named.length > 0 ? named.map(({ item }) => item) : null;
}

/** An advertiser's items as the API takes them. `origin` is where the demo listens. */
export function describeItems({ items, domain }: AdvertiserPlan, origin: string): object[] {
  return items.map((item) => ({
    item,
    name: productOf(item).name,
    landing_url: `https://${domain}/shop/${item}`,
    image_url: `${origin}${PICTURES}/${item}.svg`,
  }));
}

/** The demo serves its own pictures, so that it needs no other host. */
export function servePictures(app: NestFastifyApplication): void {
  const server = app.getHttpAdapter().getInstance();
  for (const { item, icon } of PRODUCTS) {
    server.get(`${PICTURES}/${item}.svg`, { config: { access: 'open' } }, (_, reply) =>
      // The console may be opened as localhost, while the items name 127.0.0.1.
      reply
        .header('cross-origin-resource-policy', 'cross-origin')
        .type('image/svg+xml')
        .send(pictureOf(icon)),
    );
  }
}

function pictureOf(icon: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="0 0 96 96">
    <rect width="96" height="96" fill="#f3ede4"/>
    <text x="48" y="48" font-size="56" text-anchor="middle" dominant-baseline="central">${icon}</text>
  </svg>`;
}
