import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import type { InputFile } from './input-file';
import { MAX_ROW_CHARACTERS, SAMPLE_ROWS } from './limits';
import { UnreadableFileError, type FileProgress, type Line } from './table-types';

const LINE_END = /\r\n?|\n/;

/** Files that people take for tables, by how they start. */
const NOT_TABLES: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'is empty'],
  [
    /^(?:\p{Cc}\uFFFD\p{Cc}|BZh\d1AY|\uFFFD7zXZ|7z\uFFFD|\(\uFFFD\/\uFFFD|Rar!)/u,
    'is compressed, in a way other than gzip once: unpack it first',
  ],
  [/^[^\0]?\0[^\0]\0/, 'is binary, or UTF-16 without a byte-order mark: try --encoding utf-16le'],
  [/^\[\s*\{/, "is one JSON array: put one object on each line, as jq -c '.[]' does"],
  [/^\{\s*\n/, 'is JSON over several lines: put one object on each line, as jq -c does'],
  [/^<(?:\?xml|!doctype|html|table)\b/i, 'is XML or a web page: save it as .xlsx or CSV'],
  [/^%PDF-/, 'is a PDF: export the report as CSV or .xlsx'],
];

/** The lines of a file, whatever ends them. */
export class TextFile implements FileProgress {
  readonly sizeBytes = this.input.sizeBytes;
  unendedLine: number | null = null;
  firstLines: readonly Line[] = [];
  private readonly source: AsyncGenerator<Line[], void> = this.lines();
  private surplus: Line[] = [];

  private constructor(
    private readonly input: InputFile,
    private readonly encoding: string,
  ) {}

  static async open(input: InputFile, encoding = 'utf-8'): Promise<TextFile> {
    const file = new TextFile(input, encoding);
    [file.firstLines, file.surplus] = await readSample(file.source);
    assertIsTable(input.name, file.firstLines);
    return file;
  }

  get bytesRead(): number {
    return this.input.bytesRead;
  }

  /** Those after `firstLines`. */
  async *laterLines(): AsyncGenerator<Line[], void> {
    yield this.surplus;
    yield* this.source;
  }

  private async *lines(): AsyncGenerator<Line[], void> {
    // A byte-order mark outranks `userEncoding`. Bytes that do not fit become U+FFFD.
    const decoded = new DecodeStream({ userEncoding: this.encoding });
    // An error reaches the loop below, because `pipeline` destroys `decoded` with it.
    pipeline(this.input.pieces(), decoded, () => undefined);

    let count = 0;
    let rest = '';
    const numbered = (text: string): Line => {
      assertWithinLimit(text, ++count);
      return { number: count, text };
    };
    for await (const piece of decoded as AsyncIterable<string>) {
      const text = rest + piece;
      // A carriage return at the end may be the first half of a CRLF.
      const held = text.endsWith('\r') ? '\r' : '';
      const texts = text.slice(0, text.length - held.length).split(LINE_END);
      rest = (texts.pop() ?? '') + held;
      yield texts.map(numbered);
      assertWithinLimit(rest, count + 1);
    }
    if (rest.trim() === '') return;
    const isEnded = rest.endsWith('\r');
    if (!isEnded) {
      this.unendedLine = count + 1;
      await this.assertNotGrowing(count + 1);
    }
    yield [
      { ...numbered(rest.replace(/\r$/, '')), mayBeCutOff: !isEnded && this.input.mayBeCutOff },
    ];
  }

  /** Half a line can look whole: a price of 125 may so far read 12. */
  private async assertNotGrowing(line: number): Promise<void> {
    if (!(await this.input.hasGrown())) return;
    throw new UnreadableFileError(
      `Line ${line} may be cut off, for the file is still being written. Import it again when it is complete`,
    );
  }
}

/**
 * The sample, and the lines that were read past it. It is the same however the bytes arrive, so a
 * pipe and a file are understood alike.
 */
async function readSample(source: AsyncGenerator<Line[], void>): Promise<[Line[], Line[]]> {
  const sample: Line[] = [];
  let characters = 0;
  for (let next = await source.next(); !next.done; next = await source.next()) {
    for (const [place, line] of next.value.entries()) {
      characters += line.text.length;
      if (sample.push(line) === SAMPLE_ROWS || characters >= MAX_ROW_CHARACTERS)
        return [sample, next.value.slice(place + 1)];
    }
  }
  return [sample, []];
}

function assertIsTable(name: string, firstLines: readonly Line[]): void {
  const start = firstLines
    .map(({ text }) => text)
    .join('\n')
    .trim();
  const [, cause] = NOT_TABLES.find(([pattern]) => pattern.test(start)) ?? [];
  if (cause) throw new UnreadableFileError(`Nothing was imported. ${name} ${cause}`);
}

function assertWithinLimit(text: string, line: number): void {
  if (text.length <= MAX_ROW_CHARACTERS) return;
  throw new UnreadableFileError(
    `Line ${line} is longer than ${MAX_ROW_CHARACTERS} characters. The file must be CSV, TSV or JSON Lines, with one row on each line`,
  );
}
