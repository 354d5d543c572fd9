import { quoted } from '@adtill/importing';
import {
  InvalidError,
  parseAmount,
  parseChoice,
  parseCurrency,
  parseDay,
  sum,
  type Day,
  type Money,
} from '@adtill/kernel';
import { isId, tidyText, type StatementLine } from '../../domain/statement';
import type { XmlNode } from './xml-node';

/** Where a transaction's amount may stand. Versions before 3 have only the later ones. */
const AMOUNTS = ['Amt', 'AmtDtls/TxAmt/Amt', 'AmtDtls/CntrValAmt/Amt', 'AmtDtls/InstdAmt/Amt'];
const REMITTANCE = [
  'RmtInf/Ustrd',
  'RmtInf/Strd/CdtrRefInf/Ref',
  'RmtInf/Strd/RfrdDocInf/Nb',
  'RmtInf/Strd/AddtlRmtInf',
];
/** The bank transaction codes of a returned or cancelled transfer or direct debit. */
const RETURN_CODES = ['RRTN', 'RPCR', 'UPDD', 'PRDD', 'RCDD', 'ARET', 'AREV'];

export interface BankAccount {
  readonly id: string | null;
  readonly currency: string | null;
}

type Shared = Pick<StatementLine, 'date' | 'valueDate' | 'currency' | 'account'>;

/** Up to version 6 the status is text, and from then on a code inside it. */
export function isBooked(entry: XmlNode): boolean {
  return (entry.text('Sts/Cd', 'Sts/Prtry', 'Sts') ?? 'BOOK').toUpperCase() === 'BOOK';
}

/** One line for the entry, or one for each of its transactions if they add up to it. */
export function linesOfEntry(entry: XmlNode, account: BankAccount): StatementLine[] {
  const [written] = entry.all('Amt');
  const currency = read('currency', written?.attribute('Ccy') ?? account.currency, parseCurrency);
  const total = signOf(entry) * amountOf(written, currency);
  const valueDate = dayAt(entry, 'ValDt');
  const date = dayAt(entry, 'BookgDt') ?? valueDate;
  if (date === null) throw new InvalidError('has no date');
  const shared = { date, valueDate, currency, account: account.id };
  const transactions = entry.all('NtryDtls/TxDtls');
  const entryId = idAt(entry, 'AcctSvcrRef');

  const amounts = transactions.length > 1 ? amountsOf(entry, transactions, total, currency) : null;
  if (!amounts) return [wholeEntry(entry, transactions, { ...shared, amount: total }, entryId)];
  const undone = isReversal(entry);
  return transactions.map((transaction, place) => {
    const amount = amounts[place] ?? 0n;
    return {
      ...shared,
      amount,
      ...describe([transaction], [], amount),
      bankId: entryId === null ? idOf(transaction) : `${entryId}/${place + 1}`,
      charges: chargesOf(transaction, currency),
      batchTotal: total,
      warning: undone || isReversal(transaction) ? 'reversal' : null,
    };
  });
}

function wholeEntry(
  entry: XmlNode,
  transactions: readonly XmlNode[],
  line: Shared & { amount: Money },
  entryId: string | null,
): StatementLine {
  const isBatch =
    transactions.length > 1 || entry.texts('NtryDtls/Btch/NbOfTxs').some((n) => Number(n) > 1);
  const only = isBatch ? undefined : transactions[0];
  const undone = [entry, ...transactions].some(isReversal);
  return {
    ...line,
    ...describe(transactions, entry.texts('AddtlNtryInf'), line.amount),
    bankId: entryId ?? (only ? idOf(only) : null),
    charges: chargesOf(entry, line.currency) ?? (only ? chargesOf(only, line.currency) : null),
    batchTotal: null,
    warning: undone ? 'reversal' : isBatch ? 'batch' : null,
  };
}

/** The transactions' amounts, if they give the entry's sum, or do so before the bank's charges. */
function amountsOf(
  entry: XmlNode,
  transactions: readonly XmlNode[],
  total: Money,
  currency: string,
): Money[] | null {
  const sign = signOf(entry);
  const charges =
    chargesOf(entry, currency) ?? sum(transactions, (each) => chargesOf(each, currency) ?? 0n);
  const readings = AMOUNTS.map((_, first) =>
    transactions.map((transaction) => {
      const written = AMOUNTS.slice(first)
        .flatMap((path) => transaction.all(path))
        .find((node) => isIn(node, currency));
      const ownSign = transaction.text('CdtDbtInd') === null ? sign : signOf(transaction);
      return written ? ownSign * amountOf(written, currency) : null;
    }),
  ).filter((amounts): amounts is Money[] => !amounts.includes(null));
  const addingUpTo = (wanted: Money): Money[] | undefined =>
    readings.find((amounts) => sum(amounts, (amount) => amount) === wanted);
  return addingUpTo(total) ?? addingUpTo(total + charges) ?? null;
}

function describe(
  transactions: readonly XmlNode[],
  entryInfo: readonly string[],
  amount: Money,
): Pick<StatementLine, 'text' | 'details' | 'counterparty'> {
  const texts = (...paths: string[]): string[] =>
    transactions.flatMap((transaction) => transaction.texts(...paths));
  const written = texts(...REMITTANCE);
  const added = [...texts('AddtlTxInf', 'RtrInf/AddtlInf'), ...entryInfo];
  const ids = texts('Refs/EndToEndId').filter(isId);
  // A return keeps the parties of the transfer that it undoes, in their roles.
  const party = amount > 0n !== transactions.some(hasReturnInfo) ? 'Dbtr' : 'Cdtr';
  const names = new Set(texts(`RltdPties/${party}/Nm`, `RltdPties/${party}/Pty/Nm`));
  return {
    text: tidyText(written.length > 0 ? written : added),
    details: tidyText(written.length > 0 ? [...ids, ...added] : ids),
    counterparty: names.size === 1 ? tidyText([...names]) : null,
  };
}

function hasReturnInfo(node: XmlNode): boolean {
  return node.all('RtrInf').some((info) => info.find('Rsn').length + info.find('AddtlInf').length);
}

function isReversal(node: XmlNode): boolean {
  return (
    /^(?:true|1)$/i.test(node.text('RvslInd') ?? '') ||
    hasReturnInfo(node) ||
    RETURN_CODES.includes(node.text('BkTxCd/Domn/Fmly/SubFmlyCd') ?? '')
  );
}

function chargesOf(node: XmlNode, currency: string): Money | null {
  const written = ['Chrgs/Rcrd/Amt', 'Chrgs/Amt', 'Chrgs/TtlChrgsAndTaxAmt']
    .map((path) => node.all(path).filter((amount) => isIn(amount, currency)))
    .find((amounts) => amounts.length > 0);
  const charges = sum(written ?? [], (amount) => amountOf(amount, currency));
  return charges === 0n ? null : charges;
}

function idOf(transaction: XmlNode): string | null {
  return idAt(transaction, 'Refs/AcctSvcrRef', 'Refs/UETR', 'Refs/TxId');
}

function idAt(node: XmlNode, ...paths: string[]): string | null {
  return tidyText([node.texts(...paths).find(isId)]) || null;
}

function isIn(amount: XmlNode, currency: string): boolean {
  return (amount.attribute('Ccy') ?? currency).toUpperCase() === currency;
}

/** The indicator of a reversal is that of the reversal itself, and not of what it undoes. */
function signOf(node: XmlNode): bigint {
  const side = read('CdtDbtInd', node.text('CdtDbtInd'), (text) =>
    parseChoice(text.toUpperCase(), ['CRDT', 'DBIT']),
  );
  return side === 'CRDT' ? 1n : -1n;
}

/** XML may write a decimal as ".5", "5." or "+5". */
function amountOf(node: XmlNode | undefined, currency: string): Money {
  return read('amount', node?.ownText ?? null, (text) =>
    parseAmount(text.replace(/^\+/, '').replace(/^\./, '0.').replace(/\.$/, ''), currency),
  );
}

/** The date as the bank wrote it, in the bank's own time zone. */
function dayAt(entry: XmlNode, name: string): Day | null {
  const text = entry.text(`${name}/Dt`, `${name}/DtTm`);
  return text === null ? null : read('date', text, () => parseDay(text.slice(0, 10)));
}

function read<T>(what: string, text: string | null, parse: (text: string) => T): T {
  if (!text) throw new InvalidError(`has no ${what}`);
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    throw new InvalidError(`has the ${what} ${quoted(text)}, which ${error.message}`);
  }
}
