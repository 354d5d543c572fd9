import { InvalidError } from '@adtill/kernel';
import { XMLParser } from 'fast-xml-parser';

const TEXT = '#text';

/** An element, without its namespace. What is absent reads as empty, so a path needs no checks. */
export class XmlNode {
  private constructor(private readonly value: unknown) {}

  /** The node above the root element. */
  static parse(xml: string): XmlNode {
    // No statement has one, and its entities could change or swell the text.
    if (xml.includes('<!DOCTYPE')) throw new InvalidError('has a DOCTYPE, which no statement has');
    const parser = new XMLParser({
      removeNSPrefix: true,
      ignoreAttributes: false,
      parseTagValue: false,
      // The parser reads character references such as &#228; only along with HTML's entities.
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is a package apart
      htmlEntities: true,
    });
    try {
      return new XmlNode(parser.parse(xml.trimStart(), true));
    } catch (error) {
      const cause = (error as Error).message.replace(/\s+/g, ' ').slice(0, 200);
      const where = cause.replace(/\.?:(\d+):(?:\d+|undefined)$/, ', on line $1');
      throw new InvalidError(`is not whole XML, and may be cut off: ${where}`);
    }
  }

  /** Every element at a path such as `RmtInf/Ustrd`. */
  all(path: string): XmlNode[] {
    return path
      .split('/')
      .reduce<XmlNode[]>((nodes, name) => nodes.flatMap((node) => node.children(name)), [this]);
  }

  /** Every element of this name, however deep. */
  find(name: string): XmlNode[] {
    const found = this.children(name);
    if (found.length > 0 || typeof this.value !== 'object' || this.value === null) return found;
    return Object.keys(this.value).flatMap((key) =>
      this.children(key).flatMap((child) => child.find(name)),
    );
  }

  texts(...paths: string[]): string[] {
    return paths.flatMap((path) => this.all(path).map((node) => node.ownText)).filter(Boolean);
  }

  /** The first text at any of the paths. */
  text(...paths: string[]): string | null {
    return this.texts(...paths)[0] ?? null;
  }

  attribute(name: string): string | null {
    return this.text(`@_${name}`);
  }

  get ownText(): string {
    return typeof this.value === 'string' ? this.value : (this.text(TEXT) ?? '');
  }

  private children(name: string): XmlNode[] {
    if (typeof this.value !== 'object' || this.value === null) return [];
    const child = (this.value as Record<string, unknown>)[name];
    return child === undefined ? [] : [child].flat().map((value) => new XmlNode(value));
  }
}
