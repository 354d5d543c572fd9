// The marketplace's own data, and the one-off step that opens its sellers' campaigns in Adtill.
const { adtill } = require('./adtill');

const PRODUCTS = [
  { sku: 'kettle', name: 'Copper kettle', price: '€64', seller: 'Hearthware', hue: 22 },
  { sku: 'grinder', name: 'Hand grinder', price: '€48', seller: 'Burr Works', hue: 200 },
  { sku: 'mugs', name: 'Stoneware mugs', price: '€29', seller: 'Kiln Lane', hue: 150 },
  { sku: 'scale', name: 'Brewing scale', price: '€35', seller: 'Burr Works', hue: 265 },
  { sku: 'teapot', name: 'Glass teapot', price: '€31', seller: 'Hearthware', hue: 48 },
  { sku: 'filters', name: 'Linen filters', price: '€9', seller: 'Kiln Lane', hue: 345 },
];

/** What sellers pay for a click. The kettle's budget buys three, so that you can see it run out. */
const PROMOTIONS = [
  { sku: 'kettle', rate: '0.40', budget_daily: '1.20' },
  { sku: 'grinder', rate: '0.25', budget_daily: '20.00' },
];

const productOf = (sku) => PRODUCTS.find((product) => product.sku === sku);

async function findOrCreate(path, externalId, fields) {
  const { data } = await adtill(`${path}?external_id=${encodeURIComponent(externalId)}`);
  return data[0] ?? adtill(path, { ...fields, external_id: externalId });
}

/** Gives each promoted product with its campaign's id. Running it again changes nothing. */
async function openCampaigns() {
  const promoted = [];
  for (const { sku, ...terms } of PROMOTIONS) {
    const product = productOf(sku);
    const seller = { name: product.seller, country: 'DE', currency: 'EUR' };
    const { id } = await findOrCreate('/advertisers', `example:${product.seller}`, seller);
    await adtill(`/advertisers/${id}/payments`, { amount: '100.00', reference: 'example' });
    const fields = { advertiser_id: id, name: product.name, pricing_model: 'cpc', ...terms };
    const campaign = await findOrCreate('/campaigns', `example:${sku}`, fields);
    promoted.push({ product, campaignId: campaign.id });
  }
  return promoted;
}

module.exports = { PRODUCTS, productOf, openCampaigns };
