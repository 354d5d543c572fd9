import { execFileSync } from 'node:child_process';
import { DOMParser, onWarningStopParsing, type Element } from '@xmldom/xmldom';

// PDF.js is an ES module, which Jest cannot load.
const EXTRACT = `
  import { buffer } from 'node:stream/consumers';
  import { extractText } from 'unpdf';
  const { text } = await extractText(new Uint8Array(await buffer(process.stdin)));
  process.stdout.write(JSON.stringify(text));`;

/** The text of each page, with single spaces for all white space. */
export function pagesOf(pdf: Buffer): string[] {
  const args = ['--input-type=module', '--eval', EXTRACT];
  const output = execFileSync(process.execPath, args, { input: pdf, cwd: __dirname });
  return JSON.parse(output.toString()).map((page: string) => page.replace(/\s+/g, ' '));
}

/** The text of each innermost element, by a path such as `TaxTotal/TaxAmount`. Repeats are joined by `|`. */
export function valuesOf(xml: Buffer | string): Record<string, string> {
  const parser = new DOMParser({
    // It warns of U+FFFD, which is as well-formed as any character.
    onError: (_, message) => message.includes('replacement character') || onWarningStopParsing(),
  });
  const values: Record<string, string> = {};
  const visit = (parent: Element, prefix: string) => {
    for (const element of Array.from(parent.children)) {
      const path = prefix + element.localName;
      if (element.children.length > 0) visit(element, `${path}/`);
      else values[path] = (path in values ? `${values[path]}|` : '') + element.textContent;
    }
  };
  visit(parser.parseFromString(xml.toString(), 'application/xml').documentElement!, '');
  return values;
}
