import type { Endpoint } from '../../../ledger/domain/endpoint';

/** The Electronic Address Schemes that Peppol BIS Billing 3.0.19 accepts. */
const PEPPOL_SCHEMES = `
  0002 0007 0009 0037 0060 0088 0096 0097 0106 0130 0135 0142 0147 0151 0154 0158 0170 0177 0183
  0184 0188 0190 0191 0192 0193 0194 0195 0196 0198 0199 0200 0201 0202 0203 0204 0205 0208 0209
  0210 0211 0212 0213 0215 0216 0217 0218 0221 0225 0230 0235 0240 9910 9913 9914 9915 9918 9919
  9920 9922 9923 9924 9925 9926 9927 9928 9929 9930 9931 9932 9933 9934 9935 9936 9937 9938 9939
  9940 9941 9942 9943 9944 9945 9946 9947 9948 9949 9950 9951 9952 9953 9957 9959`
  .trim()
  .split(/\s+/);

/** Those that only EN 16931, release 1.3.16, accepts. EM is an email address. */
const OTHER_SCHEMES = '0219 0220 0242 0244 0245 0246 0248 AN AQ AS AU EM'.split(' ');

/** The sum of an id's digits, each weighed by its place from the right. */
function weigh(id: string, weighed: (digit: number, place: number) => number): number {
  const digits = Array.from(id, Number).reverse();
  return digits.reduce((total, digit, place) => total + weighed(digit, place), 0);
}

const luhn = (digit: number, place: number): number =>
  place % 2 === 0 ? digit : 2 * digit - (digit > 4 ? 9 : 0);

/** The ids whose form and check digits Peppol's rules test. */
const ID_CHECKS: Partial<Record<string, (id: string) => boolean>> = {
  // Sweden's organisation number.
  '0007': (id) => /^\d{10}$/.test(id) && weigh(id, luhn) % 10 === 0,
  // A Global Location Number.
  '0088': (id) => /^\d+$/.test(id) && weigh(id, (d, place) => d * (place % 2 ? 3 : 1)) % 10 === 0,
  // An Australian Business Number.
  '0151': (id) =>
    /^\d{11}$/.test(id) &&
    weigh(id, (d, place) => (place === 10 ? (d - 1) * 10 : d * (19 - 2 * place))) % 89 === 0,
  // Denmark's CVR number.
  '0184': (id) => /^(DK)?\d{8}$/.test(id),
  // Norway's organisation number.
  '0192': (id) =>
    /^\d{9}$/.test(id) &&
    weigh(id, (d, place) => d * (place === 0 ? 1 : ((place - 1) % 6) + 2)) % 11 === 0,
  // Belgium's enterprise number.
  '0208': (id) => /^\d{10}$/.test(id) && 97 - (Number(id.slice(0, 8)) % 97) === Number(id.slice(8)),
};

export function isStandardEndpoint({ scheme }: Endpoint): boolean {
  return PEPPOL_SCHEMES.includes(scheme) || OTHER_SCHEMES.includes(scheme);
}

export function isPeppolEndpoint({ scheme, id }: Endpoint): boolean {
  return PEPPOL_SCHEMES.includes(scheme) && (ID_CHECKS[scheme]?.(id) ?? true);
}
