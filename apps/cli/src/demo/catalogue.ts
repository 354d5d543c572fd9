import { required } from '@adtill/kernel';
import type { AdvertiserPlan, CampaignPlan } from './advertiser-plans';
import { addressOf, type Picture } from './pictures';

interface Product {
  readonly item: string;
  readonly name: string;
  readonly picture: Picture;
  /** In its advertiser's currency. */
  readonly price: number;
  /** The campaigns that name it. One that no product lists promotes all of its advertiser's items. */
  readonly campaigns: readonly string[];
}

const PRODUCTS: readonly Product[] = (
  [
    ['ridge-tent-2p', 'Ridge tent for two', 'tent', 229, 'Tent clearance'],
    ['trail-boot-gtx', 'Waterproof trail boots', 'boot', 139, 'Hiking boots, always on'],
    ['approach-shoe', 'Approach shoes', 'shoe', 99, 'Hiking boots, always on'],
    ['merino-socks', 'Merino hiking socks', 'sock', 19, 'Hiking boots, always on'],
    ['down-jacket', 'Down jacket', 'jacket', 189, 'Down jacket launch'],
    ['daypack-28l', 'Daypack, 28 litres', 'backpack', 69, 'Daypack flash sale'],
    ['espresso-blend-1kg', 'Espresso blend, 1 kg', 'cup', 27, 'Espresso beans'],
    ['hand-grinder', 'Hand grinder', 'grinder', 54, 'Grinder bundle'],
    ['filter-sampler', 'Filter coffee subscription', 'box', 32, 'Subscription sign-ups'],
    ['arc-floor-lamp', 'Arc floor lamp', 'lamp', 149, 'Lighting range'],
    ['linen-throw', 'Linen throw', 'blanket', 59],
    ['oak-side-table', 'Oak side table', 'table', 119, 'Garden furniture'],
    ['marble-run', 'Marble run', 'ramps', 44],
    ['wooden-railway', 'Wooden railway', 'train', 62],
    ['puzzle-500', 'Puzzle, 500 pieces', 'puzzle', 14],
    ['dot-grid-notebook', 'Dot grid notebook', 'notebook', 16, 'Notebooks and planners'],
    ['brass-fountain-pen', 'Brass fountain pen', 'pen', 48, 'Fountain pen gift sets'],
    ['desk-planner', 'Desk planner', 'calendar', 22, 'Notebooks and planners'],
    ['studio-headphones', 'Studio headphones', 'headphones', 179, 'Headphones, search'],
    ['bookshelf-speaker', 'Bookshelf speaker', 'speaker', 249, 'Speaker orders'],
    ['travel-earbuds', 'Travel earbuds', 'earbuds', 79, 'Earbuds awareness'],
    ['matcha-bowl', 'Matcha bowl', 'bowl', 5_400, 'Tea ware'],
    ['teapot-400ml', 'Teapot, 400 ml', 'teapot', 8_800, 'Tea ware'],
    ['plate-set', 'Set of four plates', 'plate', 12_000],
  ] as const
).map(([item, name, picture, price, ...campaigns]) => ({ item, name, picture, price, campaigns }));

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
    image_url: addressOf(productOf(item).picture, origin),
  }));
}
