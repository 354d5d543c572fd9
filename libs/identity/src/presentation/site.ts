import { ForbiddenError } from '@adtill/kernel';
import { PublicAddress, type AddressOptions } from '@adtill/platform';
import type { RequestHeaders } from '../identity.port';

export interface SiteOptions extends AddressOptions {
  readonly port: number;
}

/** Where people reach Adtill. */
export class Site {
  readonly isHttps: boolean;
  readonly path: string;
  private readonly publicOrigin: string | null;

  constructor(private readonly options: SiteOptions) {
    this.publicOrigin = options.publicUrl === null ? null : new URL(options.publicUrl).origin;
    this.path = new PublicAddress(options).path || '/';
    this.isHttps = this.publicOrigin?.startsWith('https:') ?? false;
  }

  /** The token is the fragment, which a browser sends to no server and so to no log. */
  welcomeUrl(token: string, port = this.options.port): string {
    return `${new PublicAddress(this.options).at(port)}/welcome#${token}`;
  }

  signInUrl(token: string, port = this.options.port): string {
    return `${new PublicAddress(this.options).at(port)}/sign-in#${token}`;
  }

  /** SameSite is not enough: to it, another port or a sibling subdomain is the same site. */
  assertOwnPage(headers: RequestHeaders): void {
    if (!this.isOwnPage(headers))
      throw new ForbiddenError('This request came from a page that is not Adtill’s');
  }

  private isOwnPage({ 'sec-fetch-site': site, origin, host }: RequestHeaders): boolean {
    // The browser sets this header itself, so it is right even if a proxy rewrites Host.
    if (site !== undefined) return site === 'same-origin';
    // A browser sends Origin with every write, so a request without it comes from a program.
    if (origin === undefined || origin === this.publicOrigin) return true;
    if (this.isHttps || typeof origin !== 'string' || !URL.canParse(origin)) return false;
    return new URL(origin).host === host;
  }
}
