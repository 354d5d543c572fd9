import { inGroupsOfFour } from '@adtill/kernel';
import { emailText, type EmailText, type Paragraph } from './email-text';

/** Who writes to which advertiser, and how that can pay. */
export interface Letterhead {
  readonly name: string;
  /** Null until the seller is set. */
  readonly sellerName: string | null;
  readonly howToPay: {
    readonly accountHolder: string;
    readonly iban: string | null;
    readonly bic: string | null;
    readonly instructions: string | null;
    readonly reference: string;
  } | null;
  /** Null if the console has no public address. */
  readonly publicUrl: string | null;
}

export function letter(to: Letterhead, subject: string, content: readonly Paragraph[]): EmailText {
  return emailText(subject, [`Hello ${to.name},`, ...content, to.sellerName]);
}

export function fromSeller({ sellerName }: Letterhead): string {
  return sellerName === null ? '' : ` from ${sellerName}`;
}

export function linkTo({ publicUrl }: Letterhead, label: string, path: string): Paragraph {
  return publicUrl !== null && [label, publicUrl + path];
}

/** Without `reference`, the payer is asked to quote its own. */
export function paymentDetails({ howToPay }: Letterhead, reference?: string): Paragraph {
  if (howToPay === null) return null;
  const { accountHolder, iban, bic, instructions } = howToPay;
  return [
    `Pay to: ${accountHolder}`,
    iban !== null && `IBAN: ${inGroupsOfFour(iban)}`,
    bic !== null && `BIC: ${bic}`,
    `Reference: ${reference ?? howToPay.reference}`,
    ...(instructions?.split(/\r?\n/) ?? []),
  ];
}
