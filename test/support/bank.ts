import type { ApiClient } from './api-client';
import { useFinanceApp } from './finance-app';

export const IBAN = 'DE02120300000000202051';

interface Transfer {
  amount: string;
  text?: string;
  payer?: string;
  id?: string;
  /** More elements of the transaction. */
  more?: string;
}

export interface Entry extends Transfer {
  date?: string;
  valueDate?: string;
  currency?: string;
  status?: string;
  isReversal?: boolean;
  /** The transactions of a batch. By default the entry is one transaction. */
  batch?: Transfer[];
}

const tag = (name: string, content?: string) => (content ? `<${name}>${content}</${name}>` : '');
const escaped = (text?: string) => text?.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const money = (amount: string, currency: string) =>
  `<Amt Ccy="${currency}">${amount.replace('-', '')}</Amt>`;
const side = (amount: string) => tag('CdtDbtInd', amount.startsWith('-') ? 'DBIT' : 'CRDT');

function transactionXml({ amount, text, payer, more = '' }: Transfer, currency, version) {
  const name = tag('Nm', escaped(payer));
  return tag(
    'TxDtls',
    tag('Refs', tag('EndToEndId', 'NOTPROVIDED')) +
      (version > 2
        ? money(amount, currency) + side(amount)
        : tag('AmtDtls', tag('TxAmt', money(amount, currency)))) +
      tag('RltdPties', tag('Dbtr', version > 6 ? tag('Pty', name) : name)) +
      tag('RmtInf', tag('Ustrd', escaped(text))) +
      more,
  );
}

export function entryXml(entry: Entry, version = 8) {
  const { amount, currency = 'EUR', date = '2026-12-08', status = 'BOOK' } = entry;
  const transactions = (entry.batch ?? [entry]).map((t) => transactionXml(t, currency, version));
  return tag(
    'Ntry',
    money(amount, currency) +
      side(amount) +
      tag('RvslInd', entry.isReversal ? 'true' : '') +
      tag('Sts', version > 6 ? tag('Cd', status) : status) +
      tag('BookgDt', tag('Dt', date)) +
      tag('ValDt', tag('Dt', entry.valueDate ?? date)) +
      tag('AcctSvcrRef', entry.id) +
      tag('NtryDtls', transactions.join('\n')),
  );
}

export function statementXml(
  entries: (Entry | string)[],
  { iban = IBAN, id = 'S1', version = 8 } = {},
) {
  const account = tag('Acct', tag('Id', tag('IBAN', iban)));
  const written = entries.map((e) => (typeof e === 'string' ? e : entryXml(e, version)));
  return tag('Stmt', [tag('Id', id), account, ...written].join('\n'));
}

export function documentXml(statements: string[], version = 8) {
  const namespace = `urn:iso:std:iso:20022:tech:xsd:camt.053.001.${String(version).padStart(2, '0')}`;
  const message = tag('BkToCstmrStmt', tag('GrpHdr', tag('MsgId', 'M1')) + statements.join('\n'));
  return `<?xml version="1.0" encoding="UTF-8"?>\n<Document xmlns="${namespace}">${message}</Document>\n`;
}

/** A CAMT.053 file with one statement. An entry may be given as XML. */
export function camt(
  entries: (Entry | string)[],
  options: Parameters<typeof statementXml>[1] = {},
) {
  return documentXml([statementXml(entries, options)], options.version);
}

export function csv(entries: Entry[]) {
  const rows = entries.map(({ date = '2026-12-08', amount, currency = 'EUR', text, payer, id }) =>
    [date, amount, currency, `"${text ?? ''}"`, payer, id].join(','),
  );
  return ['date,amount,currency,text,counterparty,id', ...rows, ''].join('\n');
}

export const upload = (api: ApiClient, file: string | Buffer, query = '') =>
  api.ok('POST', `/bank-statements?${query}`, file);

/** A finance app whose advertisers show their payment references. */
export function useBankApp() {
  const finance = useFinanceApp();
  const { app } = finance;

  const withReference = async (books: Awaited<ReturnType<typeof finance.open>>) => ({
    ...books,
    reference: (await books.account()).payment_reference as string,
    /** The amounts of its payments that are not voided. */
    paid: async () =>
      (await books.list('payments')).filter((p) => !p.voided_on).map(({ amount }) => amount),
  });
  return {
    ...finance,
    open: async (fields = {}) => withReference(await finance.open(fields)),
    /** Owes 120.00 on an invoice. */
    invoiced: async (fields = {}) => {
      const { books, ...invoice } = await finance.invoiced(fields);
      return { ...invoice, books: await withReference(books) };
    },
    upload: (file: string | Buffer, query?: string) => upload(app.api, file, query),
    act: (line: { id: string }, action: string, body = {}) =>
      app.api.post(`/bank-lines/${line.id}/${action}`, body),
  };
}
