import { addDays, addMonths, formatMoney, toDecimal, type Money, type Month } from '@adtill/kernel';
import { create } from 'xmlbuilder';
import type { Invoice, InvoiceLine } from '../../domain/invoice';
import { buyerParty, sellerParty, VAT_SCHEME, type Elements } from './ubl-parties';
import { followsGermanRules, sharedOrderOf, type UblProfile } from './ubl-profiles';
import {
  convertedTax,
  isUntaxedUsSale,
  lineNotes,
  paidAtIssue,
  paymentTerms,
  replacementNotice,
  taxNotice,
} from './wording';

const NAMESPACE = 'urn:oasis:names:specification:ubl:schema:xsd';
/** UN/ECE Recommendation 20: "one". */
const UNIT_CODE = 'C62';

const XML_OPTIONS = { encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' };

const VOCABULARY = {
  invoice: { root: 'Invoice', typeCode: '380', quantity: 'InvoicedQuantity' },
  credit_note: { root: 'CreditNote', typeCode: '381', quantity: 'CreditedQuantity' },
};

const EN_16931 = 'urn:cen.eu:en16931:2017';
const CUSTOMIZATIONS = {
  peppol: `${EN_16931}#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0`,
  xrechnung: `${EN_16931}#compliant#urn:xeinkauf.de:kosit:xrechnung_3.0`,
};
const BILLING_PROCESS = 'urn:fdc:peppol.eu:2017:poacc:billing:01:1.0';

const EXEMPTION_CODES = {
  standard: null,
  reverse_charge: 'VATEX-EU-AE',
  exempt: null,
  outside_scope: 'VATEX-EU-O',
};

/** UNTDID 4461. */
const PAYMENT_MEANS = { transfer: '30', sepaTransfer: '58', clearing: '97' };

/** UBL 2.1 as EN 16931 binds it. The schema fixes the order of elements; null ones are left out. */
export function renderUbl(invoice: Invoice, profile: UblProfile | null = null): Buffer {
  const { currency, credits, lines } = invoice;
  const { root, typeCode } = VOCABULARY[invoice.kind];
  const months = lines.map(({ month }) => month).sort();
  const order = sharedOrderOf(invoice);
  const preceding = credits ?? invoice.replaces;
  const converted = convertedTax(invoice);
  const content = {
    '@xmlns': `${NAMESPACE}:${root}-2`,
    '@xmlns:cac': `${NAMESPACE}:CommonAggregateComponents-2`,
    '@xmlns:cbc': `${NAMESPACE}:CommonBasicComponents-2`,
    'cbc:CustomizationID': profile ? CUSTOMIZATIONS[profile] : EN_16931,
    'cbc:ProfileID': profile && BILLING_PROCESS,
    'cbc:ID': invoice.number,
    'cbc:IssueDate': invoice.issuedOn,
    'cbc:DueDate': credits ? null : invoice.dueOn,
    [`cbc:${root}TypeCode`]: typeCode,
    'cbc:Note': noteOf(invoice),
    'cbc:DocumentCurrencyCode': currency,
    'cbc:TaxCurrencyCode': converted?.currency,
    'cbc:BuyerReference': invoice.buyerReference,
    'cac:InvoicePeriod': period(months[0] ?? invoice.month, months.at(-1) ?? invoice.month),
    'cac:OrderReference': order && { 'cbc:ID': order },
    'cac:BillingReference': preceding && {
      'cac:InvoiceDocumentReference': {
        'cbc:ID': preceding.invoiceNumber,
        'cbc:IssueDate': preceding.invoiceIssuedOn,
      },
    },
    'cac:AccountingSupplierParty': sellerParty(invoice),
    'cac:AccountingCustomerParty': buyerParty(invoice),
    'cac:PaymentMeans': paymentMeans(invoice, profile),
    // XRechnung reads a line that starts with "#" as a discount for early payment.
    'cac:PaymentTerms': { 'cbc:Note': paymentTerms(invoice).join('\n').replace(/\s+#/g, ' #') },
    'cac:TaxTotal': [
      taxTotal(invoice, profile),
      ...(converted ? [{ 'cbc:TaxAmount': money(converted.tax, converted.currency) }] : []),
    ],
    'cac:LegalMonetaryTotal': monetaryTotal(invoice),
  };
  const closingTag = `</${root}>`;
  const head = create({ [root]: content }, XML_OPTIONS).end({ pretty: true });
  // Each line is written apart, because a tree of all of them takes twenty times the file's size.
  const written = lines.map((line, index) =>
    writeChild({ [`cac:${root}Line`]: documentLine(invoice, line, index + 1) }),
  );
  return Buffer.concat([
    Buffer.from(head.slice(0, -closingTag.length)),
    ...written,
    Buffer.from(closingTag),
  ]);
}

function writeChild(element: Record<string, Elements>): Buffer {
  const child = create(element, { ...XML_OPTIONS, headless: true });
  return Buffer.from(`${child.end({ pretty: true, offset: 1 })}\n`);
}

/** It starts with a subject code, for a reason or a remark, or a "#" in the text could be read as one. */
function noteOf(invoice: Invoice): string | null {
  if (invoice.credits) return `#ACD#${invoice.credits.reason}`;
  const notice = replacementNotice(invoice);
  return notice && `#AAI#${notice}`;
}

/** A third decimal is always zero here, and is left out. */
function money(amount: Money, currency: string): Elements {
  const text = formatMoney(amount, currency).replace(/(\.\d\d)0+$/, '$1');
  return { '@currencyID': currency, '#text': text };
}

function paymentMeans(invoice: Invoice, profile: UblProfile | null): Elements | null {
  const { credits, bankAccount, number, seller } = invoice;
  // A credit note is set off against the buyer's account, which German rules want to be told.
  if (credits)
    return followsGermanRules(invoice, profile)
      ? { 'cbc:PaymentMeansCode': PAYMENT_MEANS.clearing }
      : null;
  if (!bankAccount) return null;
  return {
    // Peppol's Danish rules know a transfer to an IBAN only as SEPA.
    'cbc:PaymentMeansCode': PAYMENT_MEANS[seller.country === 'DK' ? 'sepaTransfer' : 'transfer'],
    'cbc:PaymentID': number,
    'cac:PayeeFinancialAccount': {
      'cbc:ID': bankAccount.iban,
      'cac:FinancialInstitutionBranch': bankAccount.bic && { 'cbc:ID': bankAccount.bic },
    },
  };
}

function period(first: Month, last: Month): Elements {
  return { 'cbc:StartDate': `${first}-01`, 'cbc:EndDate': addDays(`${addMonths(last, 1)}-01`, -1) };
}

function categoryAndRate({ taxCategory, taxRate }: Invoice): Elements {
  const codes = {
    standard: taxRate > 0n ? 'S' : 'Z',
    reverse_charge: 'AE',
    exempt: 'E',
    outside_scope: 'O',
  };
  return {
    'cbc:ID': codes[taxCategory],
    'cbc:Percent': taxCategory === 'outside_scope' ? null : toDecimal(taxRate),
  };
}

function taxTotal(invoice: Invoice, profile: UblProfile | null): Elements {
  const { currency, subtotal, tax, taxCategory, taxRate } = invoice;
  const isUntaxed = isUntaxedUsSale(invoice);
  return {
    'cbc:TaxAmount': money(tax, currency),
    'cac:TaxSubtotal': {
      'cbc:TaxableAmount': money(subtotal, currency),
      'cbc:TaxAmount': money(tax, currency),
      'cac:TaxCategory': {
        ...categoryAndRate(invoice),
        // German rules want a rate here even outside the scope of VAT, where a line must have none.
        ...(followsGermanRules(invoice, profile) && { 'cbc:Percent': toDecimal(taxRate) }),
        'cbc:TaxExemptionReasonCode': isUntaxed ? null : EXEMPTION_CODES[taxCategory],
        'cbc:TaxExemptionReason': isUntaxed ? 'No tax is charged.' : taxNotice(invoice),
        ...VAT_SCHEME,
      },
    },
  };
}

function monetaryTotal(invoice: Invoice): Elements {
  const { currency, subtotal, total, writtenOff, dueAtIssue, credits } = invoice;
  const paid = credits ? 0n : paidAtIssue(invoice);
  return {
    'cbc:LineExtensionAmount': money(subtotal, currency),
    'cbc:TaxExclusiveAmount': money(subtotal, currency),
    'cbc:TaxInclusiveAmount': money(total, currency),
    'cbc:PrepaidAmount': paid > 0n ? money(paid, currency) : null,
    'cbc:PayableRoundingAmount': writtenOff > 0n ? money(-writtenOff, currency) : null,
    'cbc:PayableAmount': money(credits ? total : dueAtIssue, currency),
  };
}

function documentLine(invoice: Invoice, line: InvoiceLine, position: number): Elements {
  const { currency, kind } = invoice;
  // No price may be negative, so a deduction has a negative quantity.
  const sign = line.amount < 0n ? -1n : 1n;
  const units = (count: bigint): Elements => ({ '@unitCode': UNIT_CODE, '#text': String(count) });
  return {
    'cbc:ID': String(position),
    'cbc:Note': lineNotes(line, currency).join('\n') || null,
    [`cbc:${VOCABULARY[kind].quantity}`]: units(sign * line.quantity),
    'cbc:LineExtensionAmount': money(line.amount, currency),
    'cac:InvoicePeriod': period(line.month, line.month),
    'cac:Item': {
      'cbc:Description': line.unit && `Advertising, billed by the ${line.unit}`,
      'cbc:Name': line.description,
      'cac:ClassifiedTaxCategory': { ...categoryAndRate(invoice), ...VAT_SCHEME },
    },
    // Rates change within a month, so the only exact price is that of the whole quantity.
    'cac:Price': {
      'cbc:PriceAmount': money(sign * line.amount, currency),
      'cbc:BaseQuantity': line.quantity > 1n ? units(line.quantity) : null,
    },
  };
}
