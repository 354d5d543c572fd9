import { randomUUID } from 'node:crypto';
import type { ApiClient } from './api-client';

const OPENING_HEADER = 'advertiser_external_id,balance,number,issued_on,due_on,amount_due';

/** A number that no other test has, and that Adtill never issues. */
export const oldNumber = () =>
  `RE-${1_000_000 + (parseInt(randomUUID().slice(0, 8), 16) % 9_000_000)}`;

/** Imports opening items for the advertiser that has this external id, and finds and voids them. */
export function openingOf(api: ApiClient, id: string, externalId: string) {
  const path = `/advertisers/${id}/opening-items`;
  const load = (rows: string[], query = '') =>
    api.ok('POST', `/imports/opening?${query}`, [OPENING_HEADER, ...rows, ''].join('\n'));
  const balanceRow = (amount: string) => `${externalId},${amount},,,,`;
  const invoiceRow = (number: string, amount: string, issued = '2026-09-01', due = '2026-10-01') =>
    `${externalId},,${number},${issued},${due},${amount}`;
  const items = async () => (await api.ok('GET', `${path}?limit=200`)).data;
  const enter = async (row: string) => {
    expect(await load([row])).toMatchObject({ created: 1, rejected_rows: [] });
    return (await items()).at(-1);
  };
  return {
    load,
    balanceRow,
    invoiceRow,
    items,
    prepay: (amount: string) => enter(balanceRow(amount)),
    owe: (
      amount: string,
      {
        number = oldNumber(),
        issued = undefined as string | undefined,
        due = undefined as string | undefined,
      } = {},
    ) => enter(invoiceRow(number, amount, issued, due)),
    voidItem: (item: { id: string }, reason = 'Mistyped') =>
      api.post(`${path}/${item.id}/void`, { reason }),
  };
}

/** The same as `open`, for an advertiser that files can name. */
export async function withOpening<Books extends { id: string }>(
  api: ApiClient,
  open: (fields: any) => Promise<Books>,
  fields = {},
) {
  const externalId = randomUUID();
  const books = await open({ external_id: externalId, ...fields });
  return { ...books, externalId, ...openingOf(api, books.id, externalId) };
}
