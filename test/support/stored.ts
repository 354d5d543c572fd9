import type { Sql } from '@adtill/platform';
import { readableEvents } from '../../libs/billing/src/charging/store/event.table';
import { readablePostings } from '../../libs/billing/src/ledger/store/posting.table';

const textOf = (subquery: Sql) => subquery.render((context) => context).text;

/** For a spec's `FROM`: the stored rows, unpacked. */
export const EVENTS = `${textOf(readableEvents)} events`;
export const POSTINGS = `${textOf(readablePostings)} postings`;
