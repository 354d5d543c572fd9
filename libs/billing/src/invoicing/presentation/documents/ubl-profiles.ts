import type { Endpoint } from '../../../ledger/domain/endpoint';
import type { Invoice, Party } from '../../domain/invoice';

export const UBL_PROFILES = ['peppol', 'xrechnung'] as const;
export type UblProfile = (typeof UBL_PROFILES)[number];

export const PROFILE_NAMES: Record<UblProfile, string> = {
  peppol: 'Peppol BIS 3',
  xrechnung: 'XRechnung',
};

/** Peppol has XRechnung's rules too, for a seller and a buyer who are both in Germany. */
export function followsGermanRules(
  { seller, buyer }: Invoice,
  profile: UblProfile | null,
): boolean {
  if (profile !== 'peppol') return profile === 'xrechnung';
  return seller.country === 'DE' && buyer.country === 'DE';
}

/** Where Peppol wants a company's registration number, an endpoint in one of these schemes is it. */
export const REGISTER_SCHEMES: Partial<Record<string, readonly string[]>> = {
  DK: ['0184'],
  IS: ['0196'],
  NL: ['0106', '0190'],
};

export function registrationOf({ country, endpoint }: Party): Endpoint | null {
  return endpoint && REGISTER_SCHEMES[country]?.includes(endpoint.scheme) ? endpoint : null;
}

/** The purchase order of all lines but those that carry over a credit note. */
export function sharedOrderOf({ lines }: Invoice): string | null {
  const charges = lines.filter(({ amount }) => amount >= 0n);
  const [order = null, ...others] = new Set(charges.map(({ purchaseOrder }) => purchaseOrder));
  return others.length === 0 ? order : null;
}
