import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create, type Font } from 'fontkit';

/** A font file, read when a character first needs it. */
export class Face {
  private loaded?: { bytes: Buffer; font: Font };

  constructor(readonly path: string) {}

  get bytes(): Buffer {
    return this.load().bytes;
  }

  has(text: string): boolean {
    const { font } = this.load();
    return Array.from(text).every((each) => font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0));
  }

  private load(): { bytes: Buffer; font: Font } {
    if (!this.loaded) {
      const bytes = readFileSync(this.path);
      this.loaded = { bytes, font: create(bytes) as Font };
    }
    return this.loaded;
  }
}

export const REGULAR = new Face(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
const BOLD = new Face(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'));
// The package exports no path but that of its main file.
const HAN = new Face(
  join(dirname(require.resolve('@embedpdf/fonts-sc')), '../fonts/NotoSansHans-Regular.otf'),
);

/** The first face that can show a character, with its accents. */
export function faceFor(character: string, isBold: boolean): Face | undefined {
  return (isBold ? [BOLD, REGULAR, HAN] : [REGULAR, HAN]).find((face) => face.has(character));
}
