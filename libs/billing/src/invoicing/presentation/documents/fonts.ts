import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { required } from '@adtill/kernel';
import { create, type Font } from 'fontkit';

/**
 * The build copies each font here. Their packages, which are several times larger, are then needed
 * only to run the sources.
 */
export const BUILT_FONTS = join(__dirname, 'font-files');

const WITHOUT_ANCHORS = { mark: false, mkmk: false, abvm: false, blwm: false, curs: false };

/** Thai's vowel "am" is a ring and a letter, and the ring belongs below the tone mark before it. */
const TONE_AND_AM = /([\u0E48-\u0E4B]?)\u0E33/g;

/** A font file, read when a character first needs it. */
export class Face {
  private loaded?: { bytes: Buffer; font: Font };

  constructor(
    readonly packageName: string,
    readonly file: string,
  ) {}

  get path(): string {
    const paths = [BUILT_FONTS, ...module.paths].map((it) => join(it, this.packageName, this.file));
    return required(paths.find(existsSync), `the font ${this.file}`);
  }

  has(text: string): boolean {
    const { font } = this.load();
    return Array.from(text).every((each) => font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0));
  }

  /** Each document opens its own, because fontkit remembers the first text of each glyph. */
  open(): Font {
    const font = create(this.load().bytes) as Font;
    const layout = font.layout.bind(font);
    font.layout = (text) => {
      const ordered = text.replace(TONE_AND_AM, '\u0E4D$1\u0E32');
      try {
        return layout(ordered);
      } catch {
        // fontkit throws for a mark on a letter that has no place for it.
        return layout(ordered, { ...WITHOUT_ANCHORS });
      }
    };
    return font;
  }

  private load(): { bytes: Buffer; font: Font } {
    if (!this.loaded) {
      const bytes = readFileSync(this.path);
      this.loaded = { bytes, font: create(bytes) as Font };
    }
    return this.loaded;
  }
}

interface Family {
  /** The characters for which it is tried, by default all. */
  readonly only?: RegExp;
  readonly regular: Face;
  readonly bold?: Face;
}

export const REGULAR = new Face('dejavu-fonts-ttf', 'ttf/DejaVuSans.ttf');
const THAI = '@expo-google-fonts/noto-sans-thai';
const DEVANAGARI = '@expo-google-fonts/noto-sans-devanagari';

/** In the order in which they are tried. */
const FAMILIES: readonly Family[] = [
  // DejaVu has Arabic but not all of Urdu, and letters of two fonts do not join.
  {
    only: /^\p{Script_Extensions=Arabic}/u,
    regular: new Face('@embedpdf/fonts-arabic', 'fonts/NotoNaskhArabic-Regular.ttf'),
    bold: new Face('@embedpdf/fonts-arabic', 'fonts/NotoNaskhArabic-Bold.ttf'),
  },
  { regular: REGULAR, bold: new Face('dejavu-fonts-ttf', 'ttf/DejaVuSans-Bold.ttf') },
  {
    regular: new Face(THAI, '400Regular/NotoSansThai_400Regular.ttf'),
    bold: new Face(THAI, '700Bold/NotoSansThai_700Bold.ttf'),
  },
  {
    regular: new Face(DEVANAGARI, '400Regular/NotoSansDevanagari_400Regular.ttf'),
    bold: new Face(DEVANAGARI, '700Bold/NotoSansDevanagari_700Bold.ttf'),
  },
  { regular: new Face('@expo-google-fonts/noto-emoji', '400Regular/NotoEmoji_400Regular.ttf') },
  {
    only: /^\p{Script=Hangul}/u,
    regular: new Face('@embedpdf/fonts-kr', 'fonts/NotoSansKR-Regular.otf'),
  },
  { regular: new Face('@embedpdf/fonts-sc', 'fonts/NotoSansHans-Regular.otf') },
];

export const FACES = FAMILIES.flatMap(({ regular, bold }) => (bold ? [regular, bold] : regular));

/** The first face that can show a character, with its accents. */
export function faceFor(character: string, isBold: boolean): Face | undefined {
  for (const { only, regular, bold } of FAMILIES) {
    if (only && !only.test(character)) continue;
    if (isBold && bold?.has(character)) return bold;
    if (regular.has(character)) return regular;
  }
  return undefined;
}
