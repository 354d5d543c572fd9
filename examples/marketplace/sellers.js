// Gives the sellers their items, money and campaigns in Adtill. Running it again is safe.
const { adtill } = require('./adtill');
const { PRODUCTS } = require('./catalogue');

/** What each bids for a click. Sellers would usually open their own campaigns, in the portal. */
const RATES = { Hearthware: '0.40', 'Burr Works': '0.25', 'Kiln Lane': '0.15' };

async function findOrCreate(path, externalId, fields) {
  const { data } = await adtill('GET', `${path}?external_id=${encodeURIComponent(externalId)}`);
  return data[0] ?? adtill('POST', path, { ...fields, external_id: externalId });
}

async function setUpSeller(name, origin) {
  const externalId = `example:${name}`;
  const { id } = await findOrCreate('/advertisers', externalId, {
    name,
    country: 'DE',
    currency: 'EUR',
  });
  await adtill('POST', `/advertisers/${id}/payments`, { amount: '100.00', reference: 'example' });
  const items = PRODUCTS.filter(({ seller }) => seller === name).map((product) => ({
    item: product.sku,
    name: product.name,
    landing_url: `${origin}/products/${product.sku}`,
    image_url: `${origin}/pictures/${product.sku}`,
  }));
  await adtill('PUT', `/advertisers/${id}/items`, { items });
  await findOrCreate('/campaigns', externalId, {
    advertiser_id: id,
    name: 'All products',
    pricing_model: 'cpc',
    rate: RATES[name],
    budget_daily: '50.00',
    all_items: true,
  });
  return id;
}

/** A link with which the seller sets a password for the portal. */
async function invite(advertiserId) {
  const email = 'seller@hearthware.example';
  const { data } = await adtill('GET', '/users?limit=200');
  const known = data.find((user) => user.email === email);
  if (known) return (await adtill('POST', `/users/${known.id}/password-link`, {})).url;
  const user = { name: 'Hearthware', email, role: 'manager', advertiser_id: advertiserId };
  return (await adtill('POST', '/users', user)).link.url;
}

/** Gives Hearthware's way into the portal. */
async function setUpSellers(origin) {
  // The lowest price of a click. Without one, sellers can neither open campaigns nor lower bids.
  await adtill('PUT', '/rate-card/EUR/cpc', { rate: '0.10' });
  const [hearthware] = await Promise.all(
    Object.keys(RATES).map((name) => setUpSeller(name, origin)),
  );
  return invite(hearthware);
}

module.exports = { setUpSellers };
