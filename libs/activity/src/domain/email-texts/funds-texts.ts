import { fromDecimal, minorUnit, showDay, showMonth, type Day, type Month } from '@adtill/kernel';
import { money, type EmailText, type Paragraph } from './email-text';
import { fromSeller, letter, linkTo, paymentDetails, type Letterhead } from './letter';

interface Payment {
  readonly amount: string;
  readonly currency: string;
  readonly reference: string;
  readonly date: Day;
  readonly channel: keyof typeof CHANNELS | null;
  readonly replaces: string | null;
}

interface TopUpStop {
  /** A sentence. */
  readonly message: string;
  readonly amount: string;
  readonly currency: string;
  readonly card: string | null;
}

interface TopUpLimit {
  readonly month: Month;
  readonly monthly_limit: string;
  readonly currency: string;
}

const CHANNELS = {
  bank: null,
  card: 'It was paid by card.',
  netting: 'It was withheld from your payout.',
};

export function receiptText(to: Letterhead, payment: Payment): EmailText {
  const amount = money(payment.amount, payment.currency);
  return letter(to, `Receipt${fromSeller(to)} for your payment of ${amount}`, [
    [
      `Thank you. We received ${amount} on ${showDay(payment.date)}.`,
      payment.channel && CHANNELS[payment.channel],
      payment.replaces !== null && 'This corrects an earlier entry, and is not a further payment.',
    ],
    `Reference: ${payment.reference}`,
    'This receipt is not an invoice.',
  ]);
}

export function fundsLowText(to: Letterhead, available: string, currency: string): EmailText {
  return letter(to, `Advertising funds of ${to.name} are running low`, [
    `You have ${money(available, currency)} left to spend. Your campaigns stop when it is used up.`,
    ...howToAddFunds(to),
  ]);
}

/** Funds also count as spent if what is left buys nothing. */
export function fundsSpentText(to: Letterhead, available: string, currency: string): EmailText {
  const cause =
    fromDecimal(available) < minorUnit(currency)
      ? 'Your funds are used up, so your campaigns have stopped.'
      : `The ${money(available, currency)} that you have left is too little for any of your campaigns, so they have stopped.`;
  return letter(to, `Advertising funds of ${to.name} are used up`, [
    `${cause} They need more funds to run again.`,
    ...howToAddFunds(to),
  ]);
}

export function topUpStoppedText(to: Letterhead, stop: TopUpStop): EmailText {
  const card = stop.card === null ? '' : ` from ${stop.card}`;
  return letter(to, `Automatic top-up of ${to.name} has stopped`, [
    `Your automatic top-up of ${money(stop.amount, stop.currency)}${card} has stopped. ${stop.message}`,
    'Your card is not charged again until you turn automatic top-up back on.',
    ...howToAddFunds(to),
  ]);
}

export function topUpLimitText(to: Letterhead, limit: TopUpLimit): EmailText {
  const most = money(limit.monthly_limit, limit.currency);
  return letter(to, `Automatic top-up of ${to.name} has reached its monthly limit`, [
    `Another top-up in ${showMonth(limit.month)} would pass your limit of ${most}, so your card was not charged.`,
    'Top-ups go on in the next month, or when you raise the limit.',
    ...howToAddFunds(to),
  ]);
}

function howToAddFunds(to: Letterhead): Paragraph[] {
  if (to.publicUrl === null && to.howToPay === null) return ['To add funds, please contact us.'];
  return [
    linkTo(to, 'To add funds, open your account:', '/'),
    to.howToPay !== null && 'You can add funds with a payment that quotes your reference:',
    paymentDetails(to),
  ];
}
