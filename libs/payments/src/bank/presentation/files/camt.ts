import { InvalidError } from '@adtill/kernel';
import { decodeBuffer } from 'encoding-sniffer';
import { plainWords, type Statement, type StatementLine } from '../../domain/statement';
import { isBooked, linesOfEntry, type BankAccount } from './camt-entry';
import { assertWithinLineLimit } from './limits';
import { XmlNode } from './xml-node';

export type CamtContent = Pick<Statement, 'lines' | 'pending'>;

const OTHER_MESSAGES = {
  BkToCstmrAcctRpt: 'an intraday report (CAMT.052)',
  BkToCstmrDbtCdtNtfctn: 'a notification (CAMT.054)',
};

export function isXml(bytes: Buffer): boolean {
  return decode(bytes.subarray(0, 1_024)).trimStart().startsWith('<');
}

/** Reads CAMT.053 of any version. An error's message follows the file's name. */
export function readCamt(bytes: Buffer, encoding?: string): CamtContent {
  const document = XmlNode.parse(decode(bytes, encoding));
  const statements = document.find('BkToCstmrStmt').flatMap((message) => message.all('Stmt'));
  if (statements.length === 0) throw notAStatement(document);

  const lines = new Map<string, StatementLine>();
  let [pending, count] = [0, 0];
  for (const statement of statements) {
    const account = accountOf(statement);
    const page = statement.texts('Id', 'ElctrncSeqNb', 'StmtPgntn/PgNb');
    const seen = new Map<string, number>();
    for (const entry of statement.all('Ntry')) {
      count++;
      if (!isBooked(entry)) pending++;
      else {
        // A file may hold a statement twice, or two that overlap. So identical lines count as
        // separate transfers only within one statement.
        for (const line of numbered(count, () => linesOfEntry(entry, account))) {
          const { date, amount, currency, text, counterparty, bankId } = line;
          const key = [account.id, date, amount, currency, text, counterparty, bankId ?? page].join(
            '\n',
          );
          seen.set(key, (seen.get(key) ?? 0) + 1);
          lines.set(`${key}\n${String(seen.get(key))}`, line);
        }
      }
      assertWithinLineLimit(lines.size + pending);
    }
  }
  return { lines: [...lines.values()], pending };
}

/** A byte-order mark outranks `encoding`, which outranks the XML declaration. */
function decode(bytes: Buffer, encoding?: string): string {
  return decodeBuffer(bytes, { userEncoding: encoding, defaultEncoding: 'utf-8' });
}

function accountOf(statement: XmlNode): BankAccount {
  const id = plainWords(statement.text('Acct/Id/IBAN', 'Acct/Id/Othr/Id')).replaceAll(' ', '');
  return { id: id || null, currency: statement.text('Acct/Ccy') };
}

function numbered<T>(entry: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    throw new InvalidError(`cannot be read: entry ${entry} ${error.message}`);
  }
}

function notAStatement(document: XmlNode): InvalidError {
  const other = Object.entries(OTHER_MESSAGES).find(([name]) => document.find(name).length > 0);
  return new InvalidError(
    `is ${other?.[1] ?? 'XML without a statement'}: download the statement as CAMT.053 or CSV`,
  );
}
