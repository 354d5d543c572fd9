import { InvalidError } from '@adtill/kernel';

/** The secret's number and the sealed content, without whatever was stuck on behind. */
const TOKEN = /^\d+\.[\w-]+/;

/** A link's query, read so that it survives `?cb=123`, `;ord=123`, a second `t` and `&amp;`. */
export class LinkParameters {
  private readonly all: URLSearchParams;

  constructor(url: string) {
    this.all = new URLSearchParams(url.replace(/[?;]/g, '&'));
  }

  /** Of several, the longest, because a cache buster can look like the start of one. */
  get token(): string {
    const tokens = this.all.getAll('t').map((value) => TOKEN.exec(value)?.[0] ?? '');
    return tokens.reduce((longest, token) => (token.length > longest.length ? token : longest), '');
  }

  once(name: string): string {
    const [value = '', ...others] = this.all.getAll(name);
    if (others.some((other) => other !== value))
      throw InvalidError.field(name, 'must be given once');
    return value;
  }
}
