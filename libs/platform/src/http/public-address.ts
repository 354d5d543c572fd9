import { isIPv6 } from 'node:net';

export interface AddressOptions {
  /** Without a closing slash. Null means the address at which the server listens. */
  readonly publicUrl: string | null;
  readonly host: string;
}

/** Never from the `Host` header: a program may reach Adtill by another name than people do. */
export class PublicAddress {
  constructor(private readonly options: AddressOptions) {}

  /** Under which a proxy serves Adtill, such as `/adtill`. Empty if there is none. */
  get path(): string {
    return new URL(this.options.publicUrl ?? 'http://localhost').pathname.replace(/\/$/, '');
  }

  at(port: number | undefined): string {
    const { publicUrl, host } = this.options;
    if (publicUrl !== null) return publicUrl;
    const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
    return `http://${isIPv6(name) ? `[${name}]` : name}:${port ?? 80}`;
  }
}
