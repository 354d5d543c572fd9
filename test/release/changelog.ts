import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Something that a program written for a release would notice. */
export interface Change {
  /** `GET /api/v1/campaigns/{id}`, or `WEBHOOK payment.received` for a message. */
  route: string;
  /** Such as `response.delivery.reason`, `query.order=desc` or `status`. `route` is all of it. */
  place: string;
  detail: string;
}

const HEADING = /^## \[?([^\s\]]+)/;
const AFFECTS = /^ {2}- Affects `([^`]+)`: (`[^`]+`(?:, `[^`]+`)*)\.?$/;

/** What CHANGELOG.md says has changed since one release. */
export class Changelog {
  private readonly named = new Set<string>();

  constructor(
    private readonly version: string,
    text = readFileSync(join(__dirname, '../../CHANGELOG.md'), 'utf8'),
  ) {
    const lines = text.replace(/<!--.*?-->|^ *```.*?^ *```/gms, '').split(/\r?\n/);
    const end = lines.findIndex((line) => HEADING.exec(line)?.[1] === version);
    const since = lines.slice(0, end < 0 ? undefined : end).join('\n');
    const entries = since
      .split(/^(?=\S)/m)
      .filter((entry) => entry.startsWith('- ') && /\bUpgrade:\**\s+[^\s*-]/.test(entry));
    for (const line of entries.flatMap((entry) => entry.split('\n'))) {
      const [, route, places] = AFFECTS.exec(line) ?? [];
      for (const place of places?.slice(1, -1).split('`, `') ?? [])
        this.named.add(`${route} ${place}`);
    }
  }

  names({ route, place }: Change) {
    return this.named.has(`${route} ${place}`) || this.named.has(`${route} route`);
  }

  /** Throws if any of the changes is not named, with the lines that would name them. */
  assertNames(changes: Change[]) {
    const routes = new Map<string, Map<string, string>>();
    for (const { route, place, detail } of changes.filter((change) => !this.names(change))) {
      const places = routes.get(route) ?? new Map<string, string>();
      if (!places.has(place)) routes.set(route, places.set(place, detail));
    }
    if (routes.size === 0) return;
    const quoted = (places: Iterable<string>) => [...places].map((p) => `\`${p}\``).join(', ');
    throw new Error(
      [
        `This build differs from release ${this.version}:`,
        '',
        ...[...routes].flatMap(([route, places]) => [
          route,
          ...[...places].map(([place, detail]) => `  ${place}: ${detail}`),
        ]),
        '',
        'If that is a mistake, mend the code. If users gain by it, write this in CHANGELOG.md,',
        `above the heading "## ${this.version}":`,
        '',
        '- <What changed, and why.> Upgrade: <what a user must do.>',
        ...[...routes].map(
          ([route, places]) => `  - Affects \`${route}\`: ${quoted(places.keys())}`,
        ),
      ].join('\n'),
    );
  }
}
