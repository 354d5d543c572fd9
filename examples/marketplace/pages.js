const STYLE = `
  body { font: 16px/1.4 system-ui, sans-serif; color: #222; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
  h2 { font-size: 1rem; color: #555; margin-top: 2rem }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1rem; padding: 0 }
  li { list-style: none; position: relative; border: 1px solid #ddd; border-radius: 8px; overflow: hidden }
  li a { display: block; padding: 0 1rem 1rem; color: inherit; text-decoration: none }
  li a:hover b { text-decoration: underline }
  li a::before { content: ''; display: block; height: 5rem; margin: 0 -1rem 1rem; background: hsl(var(--hue) 55% 82%) }
  li img { position: absolute; top: 0 }
  small { display: block; color: #555 }
  mark { position: absolute; top: .5rem; left: .5rem; padding: 0 .5rem; border-radius: 4px; background: #fff; font-size: .8rem }`;

const escape = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

const page = (title, body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<h1>${escape(title)}</h1>
${body}`;

const label = ({ name, price, seller }) =>
  `<b>${escape(name)}</b><small>${escape(price)} from ${escape(seller)}</small>`;

const listing = (product) => `
  <li style="--hue: ${product.hue}"><a href="/products/${escape(product.sku)}">${label(product)}</a></li>`;

// The two links are all that the page needs: an image that counts the view, and the anchor.
const sponsoredListing = ({ product, links }) => `
  <li style="--hue: ${product.hue}">
    <a href="${escape(links.click)}" rel="sponsored"><mark>Sponsored</mark>${label(product)}</a>
    <img src="${escape(links.impression)}" width="1" height="1" alt="">
  </li>`;

// A browser may load the page ahead of time. Its pixels do not count then, so they are sent again.
const COUNT_WHEN_SHOWN = `<script>
  document.addEventListener('prerenderingchange', () => {
    for (const pixel of document.querySelectorAll('img[src*="/links/"]')) navigator.sendBeacon(pixel.src);
  });
</script>`;

function homePage(ads, products) {
  const sponsored = `<h2>Featured</h2><ul>${ads.map(sponsoredListing).join('')}</ul>${COUNT_WHEN_SHOWN}`;
  const all = `<h2>All products</h2><ul>${products.map(listing).join('')}</ul>`;
  return page('Kitchen market', ads.length > 0 ? sponsored + all : all);
}

function productPage({ name, price, seller }) {
  const offer = `<p>${escape(price)}, sold by ${escape(seller)}.</p>`;
  return page(name, `${offer}<p><a href="/">Back to the market</a></p>`);
}

module.exports = { homePage, productPage };
