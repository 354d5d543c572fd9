import type { RoutingDetails } from '../../application/get-routing-details';
import type { Invoice, Party } from '../../domain/invoice';

export const UBL_PROFILES = ['peppol', 'xrechnung'] as const;
export type UblProfile = (typeof UBL_PROFILES)[number];

export const PROFILE_NAMES: Record<UblProfile, string> = {
  peppol: 'Peppol BIS 3',
  xrechnung: 'XRechnung',
};

/** Peppol has XRechnung's rules too, for a seller and a buyer who are both in Germany. */
export function followsGermanRules({ seller, buyer }: Invoice, profile: UblProfile | null): boolean {
  if (profile !== 'peppol') return profile === 'xrechnung';
  return seller.country === 'DE' && buyer.country === 'DE';
}

/** Where Peppol wants a company's registration number, an endpoint in one of these schemes is it. */
export const REGISTER_SCHEMES: Partial<Record<string, readonly string[]>> = {
  DK: ['0184'],
  IS: ['0196'],
  NL: ['0106', '0190'],
};

export function registrationOf({ country, endpoint }: Party): Party['endpoint'] {
  return endpoint && REGISTER_SCHEMES[country]?.includes(endpoint.scheme) ? endpoint : null;
}

/** The purchase order of all lines but those that carry over a credit note. */
export function sharedOrderOf({ lines }: Invoice): string | null {
  const charges = lines.filter(({ amount }) => amount >= 0n);
  const [order = null, ...others] = new Set(charges.map(({ purchaseOrder }) => purchaseOrder));
  return others.length === 0 ? order : null;
}

/**
 * A file must reach the parties where they are now, so today's endpoints come first. The other
 * details are printed on an invoice, so today's only fill its gaps.
 */
export function withRoutingDetails(invoice: Invoice, today: RoutingDetails): Invoice {
  const { seller, buyer } = invoice;
  const contact = (part: 'name' | 'email' | 'phone'): string | null =>
    seller.contact?.[part] ?? today.contact?.[part] ?? null;
  return {
    ...invoice,
    seller: {
      ...seller,
      endpoint: today.sellerEndpoint ?? seller.endpoint,
      contact: { name: contact('name'), email: contact('email'), phone: contact('phone') },
    },
    buyer: { ...buyer, endpoint: today.buyerEndpoint ?? buyer.endpoint },
    buyerReference: invoice.buyerReference ?? today.buyerReference,
    bankAccount: invoice.bankAccount ?? today.bankAccount,
  };
}
