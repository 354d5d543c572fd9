/** SVG paths on a grid of 24 by 24, so that the shop needs no other host. */
const DRAWINGS = {
  kettle: 'M6 20l1-8a5 4 0 0 1 10 0l1 8zM7 10V8a5 4 0 0 1 10 0v2M7 15l-4-4',
  grinder: 'M7 12h10v9H7zM7 8h10l-3 4h-4zM12 8V5h7V3M11 17h2',
  mugs: 'M5 9h11v11H5zM16 11h2a3 3 0 0 1 0 6h-2M8 3v3M13 3v3',
  scale: 'M4 13h16v7H4zM6 9h12M12 9v4M10 16.5h4',
  teapot:
    'M8 9h8a6 6 0 0 1 0 10H8A6 6 0 0 1 8 9zM6 15 2 10M18 11h2a2 2 0 0 1 0 5h-2M10 9a2 2 0 0 1 4 0',
  bowls: 'M3 9h18a9 9 0 0 1-6 8v2H9v-2a9 9 0 0 1-6-8z',
};

const pictureOf = ({ sku }) => `
<svg xmlns="http://www.w3.org/2000/svg" width="160" height="160" viewBox="-5 -5 34 34">
  <rect x="-5" y="-5" width="34" height="34" fill="#f3ede4"/>
  <path d="${DRAWINGS[sku]}" fill="none" stroke="#7a5230" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;

module.exports = { pictureOf };
