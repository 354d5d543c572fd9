import type { RawCell } from './table-types';
import { isDigit } from './text-reader';

/**
 * - `plain`: the word alone, as in "Total" or "Grand total".
 * - `scoped`: the word and what it sums, as in "Total: Account".
 * - `loose`: a name with the word at its start or end, as in "Total Care" or "Kettles Total".
 */
export type LabelKind = 'plain' | 'scoped' | 'loose';

const MAX_LABEL_CHARACTERS = 200;

const WORD = [
  '(?:grand|sub|report|account|overall|running)?[ -]?totals?|sum|summary',
  'gesamt(?:summe|ergebnis|betrag)?|insgesamt|(?:zwischen|end)?summen?',
  'total (?:général|general|geral)|sous-total|totaux|somme|totales|totais|suma|soma',
  '(?:sub)?totale(?: complessivo| generale)?|(?:eind|sub)?totaal',
  'totalt|totalsumma|summa|i alt|yhteensä|razem|łącznie|ogółem|celkem|spolu|összesen|végösszeg',
  '(?:genel )?toplam|ukupno|σύνολο|итого|(?:общий )?итог|всего|усього|всього|разом|общо',
  'jumlah|tổng(?: cộng| số)?|รวม(?:ทั้งหมด)?|ทั้งหมด|कुल|סה["״]כ|الإجمالي|إجمالي|المجموع',
  '合計|総計|小計|合计|总计|小计|總計|汇总|합계|총계|소계',
].join('|');
/** These are also ordinary values of a column, such as a placement, so they prove less. */
const LOOSE_WORD = `${WORD}|all|overall|alle|tous|toutes|todos|todas|tutti|ergebnis(?:se)?|results?|전체`;

const STRICT = new RegExp(
  `^[*=\\s]*(?:${WORD})(?:[*=.:：\\s]*|(\\s*[:：(（].+|\\s+[-–—]\\s.+|\\s+of \\d.*))$`,
  'iu',
);
const LOOSE = new RegExp(`^(?:${LOOSE_WORD})(?:$|\\s)|\\s(?:${LOOSE_WORD}):?$`, 'iu');

export function strictLabelOf(cell: RawCell | undefined): 'plain' | 'scoped' | null {
  // Every cell of a log comes through here, and most start with a digit.
  const match = isShortText(cell) && !isDigit(cell.charCodeAt(0)) && STRICT.exec(cell);
  if (!match) return null;
  return match[1] === undefined ? 'plain' : 'scoped';
}

export function isLooseLabel(cell: RawCell | undefined): boolean {
  return isShortText(cell) && LOOSE.test(cell);
}

function isShortText(cell: RawCell | undefined): cell is string {
  return typeof cell === 'string' && cell.length <= MAX_LABEL_CHARACTERS;
}
