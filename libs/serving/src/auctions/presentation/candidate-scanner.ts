import { MAX_CANDIDATES } from './auction.dto';

const codeOf = (character: string): number => character.charCodeAt(0);
const [QUOTE, BACKSLASH, COMMA, COLON] = [codeOf('"'), codeOf('\\'), codeOf(','), codeOf(':')];
const [OBJECT_START, OBJECT_END] = [codeOf('{'), codeOf('}')];
const [LIST_START, LIST_END] = [codeOf('['), codeOf(']')];
const [SPACE, TILDE, POINT, ZERO] = [codeOf(' '), codeOf('~'), codeOf('.'), codeOf('0')];
const [TAB, LINE_FEED, RETURN] = [codeOf('\t'), codeOf('\n'), codeOf('\r')];
const ITEM = Buffer.from('"item"');
const QUALITY = Buffer.from('"quality"');
const ADVERTISER_ID = Buffer.from('"advertiser_id"');
/** A name can be repeated without end, which would get round the limit on a body's values. */
const MAX_FIELDS = 3;
/** With no more decimals than this, dividing the digits by their scale rounds as `Number` does. */
const MAX_EXACT_SCALE = 1e14;
/** A slice of this length or more would keep the whole body in memory. */
const SHARED_SLICE_LENGTH = 13;

interface SentCandidate {
  item?: string;
  quality?: number;
  advertiser_id?: string;
}

/**
 * Reads a JSON list of plain candidates: known fields, ASCII strings without escapes, and numbers such
 * as 1 or 0.25. Each method gives undefined for anything else, which is then left to `JSON.parse`.
 */
export class CandidateScanner {
  /** `text` has one character for each of `bytes`. */
  constructor(
    private readonly bytes: Buffer,
    private readonly text: string,
    public at: number,
  ) {}

  list(): SentCandidate[] | undefined {
    if (!this.take(LIST_START)) return undefined;
    const candidates: SentCandidate[] = [];
    do {
      const candidate = this.candidate();
      if (!candidate || candidates.push(candidate) > MAX_CANDIDATES) return undefined;
    } while (this.take(COMMA));
    return this.take(LIST_END) ? candidates : undefined;
  }

  private candidate(): SentCandidate | undefined {
    if (!this.take(OBJECT_START)) return undefined;
    const sent: SentCandidate = { item: undefined, quality: undefined, advertiser_id: undefined };
    let fields = 0;
    do {
      let value: unknown;
      if (this.takeName(ITEM)) value = sent.item = this.string();
      else if (this.takeName(QUALITY)) value = sent.quality = this.number();
      else if (this.takeName(ADVERTISER_ID)) value = sent.advertiser_id = this.string();
      if (value === undefined || ++fields > MAX_FIELDS) return undefined;
    } while (this.take(COMMA));
    return this.take(OBJECT_END) ? sent : undefined;
  }

  private string(): string | undefined {
    if (!this.take(QUOTE)) return undefined;
    const { bytes, at: start } = this;
    let end = start;
    for (let byte = bytes[end] ?? 0; byte !== QUOTE; byte = bytes[++end] ?? 0) {
      if (byte < SPACE || byte > TILDE || byte === BACKSLASH) return undefined;
    }
    this.at = end + 1;
    return end - start < SHARED_SLICE_LENGTH
      ? this.text.slice(start, end)
      : bytes.toString('latin1', start, end);
  }

  private number(): number | undefined {
    const start = this.skipSpace();
    let digits = this.digitAt(start);
    if (digits < 0) return undefined;
    if (this.bytes[++this.at] !== POINT) return digits;
    let scale = 1;
    for (let digit = this.digitAt(++this.at); digit >= 0; digit = this.digitAt(++this.at)) {
      digits = digits * 10 + digit;
      scale *= 10;
    }
    if (scale === 1) return undefined;
    return scale > MAX_EXACT_SCALE ? Number(this.text.slice(start, this.at)) : digits / scale;
  }

  /** -1 if there is none. */
  private digitAt(at: number): number {
    const digit = (this.bytes[at] ?? 0) - ZERO;
    return digit >= 0 && digit <= 9 ? digit : -1;
  }

  private takeName(name: Buffer): boolean {
    const start = this.skipSpace();
    for (let place = 0; place < name.length; place++) {
      if (this.bytes[start + place] !== name[place]) return false;
    }
    this.at += name.length;
    if (this.take(COLON)) return true;
    this.at = start;
    return false;
  }

  private take(byte: number): boolean {
    if (this.bytes[this.at] !== byte && this.bytes[this.skipSpace()] !== byte) return false;
    this.at++;
    return true;
  }

  private skipSpace(): number {
    let byte = this.bytes[this.at];
    while (byte === SPACE || byte === LINE_FEED || byte === RETURN || byte === TAB)
      byte = this.bytes[++this.at];
    return this.at;
  }
}
