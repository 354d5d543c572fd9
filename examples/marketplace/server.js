// A marketplace with sponsored listings. docs/integrate/serving.md says how to run it.
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { createServer } = require('node:http');
const { adtill } = require('./adtill');
const { openCampaigns, productOf, PRODUCTS } = require('./catalogue');
const { homePage, productPage } = require('./pages');

const AD_TIMEOUT_MS = 2_000;

/** The one call before showing ads. Which ones to ask about, and their order, is up to the shop. */
async function chooseAds(promoted, visitor, origin) {
  const campaigns = promoted.map(({ product, campaignId }) => ({
    id: campaignId,
    item: product.sku,
    landing_url: `${origin}/products/${product.sku}`,
  }));
  const { results } = await adtill(
    '/eligibility',
    { campaigns, placement: 'home', visitor, links: 'browser' },
    { timeoutMs: AD_TIMEOUT_MS },
  );
  return results.flatMap(({ eligible, links }, place) =>
    eligible ? [{ product: promoted[place].product, links }] : [],
  );
}

function visitorOf(request, response) {
  const visitor = /\bvisitor=([\w-]{36})/.exec(request.headers.cookie ?? '')?.[1] ?? randomUUID();
  response.setHeader('set-cookie', `visitor=${visitor}; Path=/; HttpOnly; SameSite=Lax`);
  return visitor;
}

async function respond(request, response, promoted) {
  const [path] = request.url.split('?');
  // Links belong to one showing, so a page that holds them must not be cached.
  response.setHeader('cache-control', 'no-store');
  response.setHeader('content-type', 'text/html; charset=utf-8');
  if (path === '/') {
    const origin = `http://127.0.0.1:${request.socket.localPort}`;
    const ads = await chooseAds(promoted, visitorOf(request, response), origin).catch((error) => {
      console.error(`Showing no ads. ${error.message}`);
      return [];
    });
    return response.end(homePage(ads, PRODUCTS));
  }
  const product = productOf(path.replace('/products/', ''));
  if (!product) return response.writeHead(404).end('There is no such page.');
  response.end(productPage(product));
}

async function main() {
  if (!process.env.ADTILL_KEY) throw new Error('Set ADTILL_KEY to an admin key of your Adtill.');
  const promoted = await openCampaigns();
  const server = createServer((request, response) => respond(request, response, promoted));
  await once(server.listen(Number(process.env.SHOP_PORT ?? 4000), '127.0.0.1'), 'listening');
  console.log(`The marketplace is at http://127.0.0.1:${server.address().port}`);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
