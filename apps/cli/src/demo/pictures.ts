import type { NestFastifyApplication } from '@nestjs/platform-fastify';

const PATH = '/demo-pictures';

/** SVG paths on a grid of 24 by 24. */
const DRAWINGS = {
  tent: 'M2 20h20L12 5zM8 20l4-7 4 7',
  boot: 'M5 4h7v7l8 4v5H5zM5 17h15M10 8h2M10 11h2',
  shoe: 'M3 9q3 2 6-1l4 4 8 2v4H3zM3 15h18',
  sock: 'M10 3h7v11l-7 6a3 3 0 0 1-4-4l4-4zM10 6h7',
  jacket: 'M9 4 4 7 3 18h3v3h12v-3h3L20 7l-5-3-3 3zM12 7v14M6 18v-7M18 18v-7',
  backpack: 'M5 21V11a7 6 0 0 1 14 0v10zM10 5V3h4v2M8 21v-6h8v6M9 11h6',
  cup: 'M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11h2a2 2 0 0 1 0 5h-2M8 4v3M13 4v3',
  grinder: 'M7 12h10v9H7zM7 8h10l-3 4h-4zM12 8V5h7V3M11 17h2',
  box: 'M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9',
  lamp: 'M9 3h6l3 8H6zM12 11v10M8 21h8',
  blanket: 'M4 5h16v12H4zM4 9h16M4 13h16M6 17v3M10 17v3M14 17v3M18 17v3',
  table: 'M3 7h18v3H3zM7 10 5 20M17 10l2 10',
  ramps: 'M4 8l13 3M20 13 7 17M4 21h16M6 4a2 2 0 1 0 .1 0',
  train: 'M3 6h7v5h11v6H3zM17 11V7M7 17a2 2 0 1 0 .1 0M17 17a2 2 0 1 0 .1 0',
  puzzle: 'M4 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H4z',
  notebook: 'M6 3h13v18H6zM4 7h4M4 12h4M4 17h4M11 8h5',
  pen: 'M4 20l1-5L17 3l4 4L9 19zM14 6l4 4M5 15l4 4',
  calendar: 'M4 5h16v15H4zM4 10h16M8 3v4M16 3v4M8 14h2M14 14h2',
  headphones: 'M4 14v-2a8 8 0 0 1 16 0v2M4 14h4v6H4zM16 14h4v6h-4z',
  speaker: 'M6 3h12v18H6zM12 11a3.5 3.5 0 1 0 .1 0M11 7h2',
  earbuds: 'M10 19V8a3 3 0 1 0-3 3v8zM14 19V8a3 3 0 1 1 3 3v8z',
  bowl: 'M3 9h18a9 9 0 0 1-6 8v2H9v-2a9 9 0 0 1-6-8z',
  teapot:
    'M8 9h8a6 6 0 0 1 0 10H8A6 6 0 0 1 8 9zM6 15 2 10M18 11h2a2 2 0 0 1 0 5h-2M10 9a2 2 0 0 1 4 0',
  plate: 'M12 3a9 9 0 1 0 .1 0M12 7a5 5 0 1 0 .1 0',
};

export type Picture = keyof typeof DRAWINGS;

/** `origin` is where the demo listens. */
export function addressOf(picture: Picture, origin: string): string {
  return `${origin}${PATH}/${picture}.svg`;
}

/** The demo serves its own pictures, so that it needs no other host. */
export function servePictures(app: NestFastifyApplication): void {
  const server = app.getHttpAdapter().getInstance();
  for (const [picture, drawing] of Object.entries(DRAWINGS)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="-5 -5 34 34">
      <rect x="-5" y="-5" width="34" height="34" fill="#f3ede4"/>
      <path d="${drawing}" fill="none" stroke="#7a5230" stroke-linecap="round" stroke-linejoin="round"/>
    </svg>`;
    server.get(`${PATH}/${picture}.svg`, { config: { access: 'open' } }, (_, reply) =>
      // The console may be opened as localhost, while the items name 127.0.0.1.
      reply.header('cross-origin-resource-policy', 'cross-origin').type('image/svg+xml').send(svg),
    );
  }
}
