// The marketplace's own products and search, which know nothing of ads.
const PRODUCTS = [
  { sku: 'kettle', name: 'Copper kettle', price: '64.00', seller: 'Hearthware' },
  { sku: 'grinder', name: 'Coffee grinder', price: '48.00', seller: 'Burr Works' },
  { sku: 'mugs', name: 'Coffee mugs', price: '29.00', seller: 'Kiln Lane' },
  { sku: 'scale', name: 'Coffee scale', price: '35.00', seller: 'Burr Works' },
  { sku: 'teapot', name: 'Glass teapot', price: '31.00', seller: 'Hearthware' },
  { sku: 'bowls', name: 'Tea bowls', price: '19.00', seller: 'Kiln Lane' },
];

const productOf = (sku) => PRODUCTS.find((product) => product.sku === sku);

const search = (words) =>
  PRODUCTS.filter(({ name }) => name.toLowerCase().includes(words.trim().toLowerCase()));

module.exports = { PRODUCTS, productOf, search };
