import { formatDate, formatMonth } from '../../format/dates';
import { inWords } from '../../format/names';
import { counted } from '../../format/numbers';
import { actorOf, moneyOf, nameOf, quoted, textOf, type Entry } from './entry';
import { pricedPer, wordsFor } from './fields';

/** The pieces of an entry's sentence. */
interface Words {
  entry: Entry;
  who: string;
  /** The subject's name, as it was then. */
  name: string;
  advertiser: string;
  /** A field as it is stored, and as the details show it. */
  text: (field: string) => string;
  shown: (field: string) => string;
  count: (field: string, noun: string) => string;
}

type Sentence = (words: Words) => string;
type Thing = (words: Words) => string;

const did =
  (verb: string, thing: Thing): Sentence =>
  (w) =>
    `${w.who} ${verb} ${thing(w)}`;

const advertiser: Thing = (w) => `the advertiser ${quoted(w.name)}`;
const campaign: Thing = (w) => `the campaign ${quoted(w.name)} of ${w.advertiser}`;
const floor: Thing = (w) =>
  `the lowest rate in ${w.text('currency')} per ${pricedPer(w.text('pricing_model'), w.entry)}`;
const payment: Thing = (w) => `payment of ${w.shown('amount')} from ${w.advertiser}`;
const cardPayment: Thing = (w) => `card ${payment(w)}`;
const fee: Thing = (w) => `fee of ${w.shown('amount')} to ${w.advertiser}`;
const credit: Thing = (w) => `${w.shown('amount')} of promotional credit for ${w.advertiser}`;
const openingItem: Thing = (w) =>
  w.text('invoice_id')
    ? `the opening invoice ${w.name} of ${w.advertiser}, for ${w.shown('amount')}`
    : `the opening balance of ${w.advertiser}, ${w.shown('amount')}`;
const invoice: Thing = (w) => `invoice ${w.name} to ${w.advertiser}`;
const topUp: Thing = (w) => `automatic top-up for ${w.advertiser}`;
const card: Thing = (w) => `the card ${w.name} of ${w.advertiser}`;
const key: Thing = (w) => `the API key ${quoted(w.name)}`;
const user: Thing = (w) => `the user ${w.name}`;
const access: Thing = (w) =>
  `with the role ${w.text('role')} and access to ${w.shown('advertiser_id')}`;
const webhook: Thing = (w) => `the webhook ${quoted(w.name)}`;

/** Its name is stored as "2026-03-09, 7.00 EUR, Payer". */
const bankLine: Thing = ({ name }) => {
  const [date = '', money = '', ...payer] = name.split(', ');
  const [amount, currency = null] = money.split(' ');
  const from = payer.length > 0 ? ` from ${payer.join(', ')}` : '';
  return `the bank line of ${formatDate(date)}, ${moneyOf(amount, { currency })}${from}`;
};

const IMPORTS: Record<string, string | undefined> = {
  opening: 'opening balances',
  bank: 'bank lines',
};

/** One for each kind of entry that any version has stored. */
export const SENTENCES: Record<string, Sentence | undefined> = {
  'advertiser.created': did('created', advertiser),
  'advertiser.changed': did('changed', advertiser),
  'advertiser.suspended': did('suspended', advertiser),
  'advertiser.unsuspended': did('unsuspended', advertiser),
  'advertiser.deleted': did('deleted', advertiser),
  'advertiser.items_changed': (w) =>
    `${w.who} added ${w.count('created', 'item')} for ${w.name}, and changed ${w.shown('updated')}`,

  'campaign.created': did('created', campaign),
  'campaign.changed': did('changed', campaign),
  'campaign.paused': did('paused', campaign),
  'campaign.resumed': did('resumed', campaign),
  'campaign.archived': did('archived', campaign),
  'campaign.suspended': did('suspended', campaign),
  'campaign.unsuspended': did('unsuspended', campaign),
  'campaign.deleted': did('deleted', campaign),
  'campaign.items_changed': (w) =>
    `${w.who} added ${w.count('added', 'item')}, changed ${w.shown('changed')} and removed ${w.shown('removed')} in ${campaign(w)}`,
  'campaign.budget_low': (w) =>
    `The ${w.text('period')} budget of ${campaign(w)} ran low, with ${w.shown('spend')} spent`,
  'campaign.budget_spent': (w) =>
    `The ${w.text('period')} budget of ${campaign(w)} ran out, with ${w.shown('spend')} spent`,

  'floor.created': (w) => `${w.who} set ${floor(w)} to ${w.shown('rate')}`,
  'floor.changed': did('changed', floor),
  'floor.deleted': (w) => `${w.who} removed ${floor(w)}, which was ${w.shown('rate')}`,

  'account.changed': (w) => `${w.who} changed the billing details of ${w.name || w.advertiser}`,
  'account.month_closed': (w) => `${w.who} closed ${w.shown('closed_through')} for ${w.advertiser}`,
  'funds.low': (w) =>
    `The funds of ${w.advertiser} ran low, with ${w.shown('available')} available`,
  'funds.spent': (w) =>
    `The funds of ${w.advertiser} ran out, with ${w.shown('available')} available`,

  'payment.received': (w) => `${w.who} recorded a ${payment(w)}`,
  'payment.voided': (w) => `${w.who} voided a ${payment(w)}`,
  'payment.refunded': (w) =>
    `${w.who} refunded ${w.shown('amount')} to the card of ${w.advertiser}`,
  'payment.refund_failed': (w) =>
    `A refund of ${w.shown('amount')} to the card of ${w.advertiser} failed`,
  'payment.disputed': (w) => `A ${cardPayment(w)} was disputed`,
  'payment.dispute_won': (w) => `The dispute over a ${cardPayment(w)} was won`,
  'refund.paid': (w) => `${w.who} recorded a refund of ${w.shown('amount')} to ${w.advertiser}`,
  'fee.charged': (w) => `${w.who} charged a ${fee(w)}`,
  'fee.voided': (w) => `${w.who} voided a ${fee(w)}`,
  'promo_credit.granted': did('granted', credit),
  'promo_credit.voided': did('voided', credit),
  'promo_credit.expired': (w) =>
    `${w.shown('remaining')} of promotional credit for ${w.advertiser} expired`,
  'opening_item.entered': did('entered', openingItem),
  'opening_item.voided': did('voided', openingItem),
  'reversal.made': (w) =>
    `${w.who} reversed ${w.count('event_count', 'event')} of ${w.advertiser}, billed at ${w.shown('amount')}`,
  'purchase.returned': (w) =>
    `${w.who} recorded a return from the order ${quoted(w.entry.subject_id)}`,

  'invoice.issued': (w) => `${w.who} issued ${invoice(w)}, for ${w.shown('total')}`,
  'invoice.overdue': (w) =>
    `The ${invoice(w)} became overdue, with ${w.shown('amount_due')} to pay`,
  'invoice.reminder_due': (w) =>
    `A reminder fell due for ${invoice(w)}, with ${w.shown('amount_due')} to pay`,
  'invoice.reissued': (w) => `${w.who} reissued ${invoice(w)} as ${w.text('replaced_by_number')}`,
  'invoice.written_off': (w) =>
    `${w.who} wrote off ${w.shown('amount')} of ${invoice(w)} as a ${w.shown('kind')}`,
  'invoice.written_back': (w) =>
    `${w.who} undid ${w.shown('amount')} of a write-off on ${invoice(w)}`,
  'credit_note.issued': (w) =>
    `${w.who} issued credit note ${w.name} to ${w.advertiser}, for ${w.shown('total')}`,
  'books.locked': (w) =>
    w.text('locked_through')
      ? `${w.who} locked the books through ${w.shown('locked_through')}`
      : `${w.who} unlocked the books`,
  'seller.changed': (w) =>
    `${w.who} ${w.entry.before ? 'changed' : 'set up'} the seller ${quoted(w.name)}`,
  'exchange_rate.set': (w) =>
    `${w.who} set the exchange rate for ${formatMonth(w.text('month'))} to ${w.shown('rate')}`,

  'card.saved': did('saved', card),
  'card.removed': did('removed', card),
  'card_payment.started': (w) => `${w.who} started a ${cardPayment(w)}`,
  'card_payment.failed': (w) => `A ${cardPayment(w)} failed`,
  'card_payment.not_booked': (w) => `A ${cardPayment(w)} could not be booked`,
  'auto_top_up.consented': (w) =>
    `${w.who} agreed to ${topUp(w)}: ${w.shown('amount')} when funds are below ${w.shown('below')}`,
  'auto_top_up.turned_off': did('turned off', topUp),
  'auto_top_up.stopped': (w) => `Adtill stopped ${topUp(w)}`,
  'auto_top_up.limit_reached': (w) =>
    `The ${topUp(w)} reached its monthly limit of ${w.shown('monthly_limit')}`,

  'bank_statement.imported': (w) => `${w.who} imported the bank statement ${quoted(w.name)}`,
  'bank_line.assigned': did('assigned', bankLine),
  'bank_line.ignored': did('ignored', bankLine),
  'bank_line.reopened': did('reopened', bankLine),
  'archive.started': (w) => `${w.who} began to archive the events through ${w.shown('through')}`,
  'archive.ended': (w) =>
    `${w.who} archived ${counted(Number(w.entry.after?.event_count), 'event')} through ${w.shown('through')}${w.entry.after?.complete ? '' : ', and it stopped before the end'}`,
  'import.run': (w) =>
    `${w.who} imported ${IMPORTS[w.text('kind')] ?? w.text('kind')} from ${quoted(w.text('file'))}${w.entry.after?.complete ? '' : ', and it stopped before the end'}`,

  'user.invited': (w) => `${w.who} invited ${w.name}, ${access(w)}`,
  'user.created': (w) => `${w.who} created ${user(w)}, ${access(w)}`,
  'user.changed': did('changed', user),
  'user.removed': did('removed', user),
  'user.link_issued': (w) => `${w.who} made a link for ${w.name} to choose a password`,
  'user.sign_in_link_issued': (w) => `${w.who} made a sign-in link for ${w.name}`,
  'user.reset_requested': (w) => `Somebody asked to reset the password of ${w.name}`,
  'user.password_set': (w) => `${w.name} chose a password`,
  'user.signed_in': (w) => `${w.name} signed in`,
  'user.signed_out': (w) => `${w.name} signed out`,
  'user.sign_in_failed': (w) =>
    `Signing in ${w.name ? `as ${w.name}` : 'with an email that no user has'} failed ${w.text('count') === '1' ? 'once' : w.count('count', 'time')}`,
  'api_key.created': (w) => `${w.who} created ${key(w)}, ${access(w)}`,
  'api_key.revoked': did('revoked', key),
  'link_secret.rotated': (w) =>
    `${w.who} replaced the secret of tracking links, and revoked ${w.count('revoked', 'earlier one')}`,

  'webhook.created': did('created', webhook),
  'webhook.changed': did('changed', webhook),
  'webhook.disabled': (w) =>
    `Adtill turned off ${webhook(w)}, because its receiver answered 410 Gone`,
  'webhook.deleted': did('deleted', webhook),
  'webhook.tested': did('sent a test to', webhook),
  'webhook.replayed': did('replayed a message to', webhook),
  'email.resent': (w) =>
    `${w.who} had an email to ${w.entry.advertiser_id ? w.advertiser : w.name} sent again`,
};

export function sentenceOf(entry: Entry): string {
  const values = entry.after ?? entry.before ?? {};
  const words: Words = {
    entry,
    who: actorOf(entry),
    name: entry.subject_name ?? '',
    advertiser: nameOf(entry.advertiser_id, entry) ?? 'an advertiser',
    text: (field) => textOf(values[field]),
    shown: (field) => wordsFor(field, entry)?.show(values[field]) ?? 'none',
    count: (field, noun) => counted(Number(values[field] ?? 0), noun),
  };
  // During an upgrade, the server may know a kind of entry that this console does not.
  return SENTENCES[entry.action]?.(words) ?? `${words.who}: ${inWords(entry.action)}`;
}
