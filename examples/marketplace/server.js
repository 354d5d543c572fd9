// A marketplace with sponsored listings. docs/integrate/listings.md says how to run it.
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { createServer } = require('node:http');
const { chooseAds, reportOrder, reportReturn } = require('./ads');
const { productOf, search } = require('./catalogue');
const { orderPage, productPage, searchPage } = require('./pages');
const { pictureOf } = require('./pictures');
const { setUpSellers } = require('./sellers');

const orders = new Map();

function visitorOf(request, response) {
  const visitor = /\bvisitor=([\w-]{36})/.exec(request.headers.cookie ?? '')?.[1] ?? randomUUID();
  response.setHeader('set-cookie', `visitor=${visitor}; Path=/; HttpOnly; SameSite=Lax`);
  return visitor;
}

async function respond(request, response) {
  const [path, query] = request.url.split('?');
  const [, section, name] = path.split('/');
  const route = `${request.method} /${section}`;
  const product = productOf(name);
  if (route === 'GET /pictures' && product)
    return response.setHeader('content-type', 'image/svg+xml').end(pictureOf(product));

  const visitor = visitorOf(request, response);
  const showOrder = ({ id }) => response.writeHead(303, { location: `/orders/${id}` }).end();
  // Links belong to one showing, so a page that holds them must not be cached.
  response.setHeader('cache-control', 'no-store');
  response.setHeader('content-type', 'text/html; charset=utf-8');
  if (route === 'GET /') {
    const words = new URLSearchParams(query).get('q') ?? '';
    const products = search(words);
    const ads = await chooseAds(products, visitor, words ? 'search' : 'home');
    return response.end(searchPage(words, ads, products));
  }
  if (route === 'GET /products' && product) return response.end(productPage(product));
  if (route === 'POST /buy' && product) {
    const order = { id: randomUUID(), visitor, product, placedAt: new Date(), isReturned: false };
    orders.set(order.id, order);
    void reportOrder(order);
    return showOrder(order);
  }
  const order = orders.get(name);
  if (route === 'GET /orders' && order) return response.end(orderPage(order));
  if (route === 'POST /return' && order) {
    order.isReturned = true;
    void reportReturn(order);
    return showOrder(order);
  }
  response.writeHead(404).end('There is no such page.');
}

async function main() {
  if (!process.env.ADTILL_KEY) throw new Error('Set ADTILL_KEY to an admin key of your Adtill.');
  const server = createServer(respond);
  await once(server.listen(Number(process.env.SHOP_PORT ?? 4000), '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const portal = await setUpSellers(origin);
  console.log(`The marketplace is at ${origin}\nThe seller Hearthware signs in at ${portal}`);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
