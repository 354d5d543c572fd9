// The two calls that sponsored listings take. Both work with an `ingest` key.
const { adtill } = require('./adtill');
const { productOf } = require('./catalogue');

const AUCTION_TIMEOUT_MS = 2_000;
const RETRY_MS = 5_000;

/** Before a page is shown: which of the search's results are sponsored. */
async function chooseAds(products, visitor, placement) {
  if (products.length === 0) return [];
  const candidates = products.map(({ sku }) => ({ item: sku }));
  const auction = { currency: 'EUR', slots: 2, candidates, placement, visitor };
  try {
    const { winners } = await adtill('POST', '/auctions', auction, {
      timeoutMs: AUCTION_TIMEOUT_MS,
    });
    return winners.map(({ item, links }) => ({ product: productOf(item), links }));
  } catch (error) {
    console.error(`Showing no ads. ${error.message}`);
    return [];
  }
}

/** After every order, whether or not an ad led to it. */
function reportOrder({ id, visitor, placedAt, product }) {
  const lines = [{ item: product.sku, value: product.price }];
  const purchase = { id, visitor, currency: 'EUR', occurred_at: placedAt, lines };
  return sendUntilAnswered('/purchases', { purchases: [purchase] });
}

function reportReturn({ id }) {
  return sendUntilAnswered(`/purchases/${id}/returns`, { reference: 'whole-order' });
}

/** Repeats are safe. A real shop would use its job queue, which outlasts a restart. */
async function sendUntilAnswered(path, body) {
  await adtill('POST', path, body).catch((error) => {
    console.error(`Sending ${path} again soon. ${error.message}`);
    setTimeout(() => sendUntilAnswered(path, body), RETRY_MS);
  });
}

module.exports = { chooseAds, reportOrder, reportReturn };
