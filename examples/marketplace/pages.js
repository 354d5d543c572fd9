const STYLE = `
  body { font: 16px/1.4 system-ui, sans-serif; color: #222; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
  h2 { font-size: 1rem; color: #555; margin-top: 2rem }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1rem; padding: 0 }
  li { list-style: none; position: relative; border: 1px solid #ddd; border-radius: 8px; overflow: hidden }
  li a { display: block; padding: 0 1rem 1rem; color: inherit; text-decoration: none }
  li a:hover b { text-decoration: underline }
  li a img { display: block; width: calc(100% + 2rem); height: 7rem; object-fit: contain; margin: 0 -1rem 1rem; background: #f3ede4 }
  li > img { position: absolute; top: 0 }
  input, button { font: inherit; padding: .4rem .8rem }
  small { display: block; color: #555 }
  mark { position: absolute; top: .5rem; left: .5rem; padding: 0 .5rem; border-radius: 4px; background: #fff; font-size: .8rem }`;

const escape = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

const page = (title, body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escape(title)}</title>
<link rel="icon" href="/pictures/mugs">
<style>${STYLE}</style>
<h1>${escape(title)}</h1>
${body}`;

const offer = ({ price, seller }) => `€${escape(price)} from ${escape(seller)}`;
const image = ({ sku }) => `<img src="/pictures/${escape(sku)}" alt="">`;
const label = (product) =>
  `${image(product)}<b>${escape(product.name)}</b><small>${offer(product)}</small>`;
const button = (action, text) =>
  `<form method="post" action="${escape(action)}"><button>${text}</button></form>`;
const BACK = '<p><a href="/">Back to the market</a></p>';

const listing = (product) => `
  <li><a href="/products/${escape(product.sku)}">${label(product)}</a></li>`;

// The two links are all that the page needs: an image that counts the view, and the anchor.
const sponsoredListing = ({ product, links }) => `
  <li>
    <a href="${escape(links.click)}" rel="sponsored"><mark>Sponsored</mark>${label(product)}</a>
    <img src="${escape(links.impression)}" width="1" height="1" alt="">
  </li>`;

// A browser may load the page ahead of time. Its pixels do not count then, so they are sent again.
const COUNT_WHEN_SHOWN = `<script>
  document.addEventListener('prerenderingchange', () => {
    for (const pixel of document.querySelectorAll('img[src*="/links/"]')) navigator.sendBeacon(pixel.src);
  });
</script>`;

function searchPage(words, ads, products) {
  const form = `<form><input name="q" value="${escape(words)}" aria-label="Search"> <button>Search</button></form>`;
  const sponsored = `<h2>Featured</h2><ul>${ads.map(sponsoredListing).join('')}</ul>${COUNT_WHEN_SHOWN}`;
  const found = `<h2>Products found: ${products.length}</h2><ul>${products.map(listing).join('')}</ul>`;
  return page('Kitchen market', form + (ads.length > 0 ? sponsored : '') + found);
}

function productPage(product) {
  const buy = button(`/buy/${product.sku}`, 'Buy now');
  return page(product.name, `${image(product)}<p>${offer(product)}</p>${buy}${BACK}`);
}

function orderPage({ id, product, isReturned }) {
  const bought = `<p>${escape(product.name)}, ${offer(product)}</p>`;
  if (isReturned) return page('Your order is returned', bought + BACK);
  return page('Thank you for your order', bought + button(`/return/${id}`, 'Return it') + BACK);
}

module.exports = { orderPage, productPage, searchPage };
