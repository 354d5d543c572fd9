import { addDays, addMonths, formatMoney, toDecimal, type Money, type Month } from '@adtill/kernel';
import { create } from 'xmlbuilder';
import type { Invoice, InvoiceLine } from '../../domain/invoice';
import { buyerParty, sellerParty, VAT_SCHEME, type Elements } from './ubl-parties';
import { lineNotes, paidAtIssue, paymentTerms, TAX_NOTICES } from './wording';

const NAMESPACE = 'urn:oasis:names:specification:ubl:schema:xsd';
/** UN/ECE Recommendation 20: "one". */
const UNIT_CODE = 'C62';

const XML_OPTIONS = { encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' };

const VOCABULARY = {
  invoice: { root: 'Invoice', typeCode: '380', quantity: 'InvoicedQuantity' },
  credit_note: { root: 'CreditNote', typeCode: '381', quantity: 'CreditedQuantity' },
};

const EXEMPTION_CODES = {
  standard: null,
  reverse_charge: 'VATEX-EU-AE',
  exempt: null,
  outside_scope: 'VATEX-EU-O',
};

/** UBL 2.1 as EN 16931 binds it. The schema fixes the order of elements; null ones are left out. */
export function renderUbl(invoice: Invoice): Buffer {
  const { currency, credits, lines } = invoice;
  const { root, typeCode } = VOCABULARY[invoice.kind];
  const months = lines.map(({ month }) => month).sort();
  const [order, ...otherOrders] = new Set(lines.map(({ purchaseOrder }) => purchaseOrder));
  const content = {
    '@xmlns': `${NAMESPACE}:${root}-2`,
    '@xmlns:cac': `${NAMESPACE}:CommonAggregateComponents-2`,
    '@xmlns:cbc': `${NAMESPACE}:CommonBasicComponents-2`,
    'cbc:CustomizationID': 'urn:cen.eu:en16931:2017',
    'cbc:ID': invoice.number,
    'cbc:IssueDate': invoice.issuedOn,
    'cbc:DueDate': credits ? null : invoice.dueOn,
    [`cbc:${root}TypeCode`]: typeCode,
    // ACD is the subject code for a reason. Without one, a "#" in the text could be read as one.
    'cbc:Note': credits && `#ACD#${credits.reason}`,
    'cbc:DocumentCurrencyCode': currency,
    'cac:InvoicePeriod': period(months[0] ?? invoice.month, months.at(-1) ?? invoice.month),
    'cac:OrderReference': order && otherOrders.length === 0 ? { 'cbc:ID': order } : null,
    'cac:BillingReference': credits && {
      'cac:InvoiceDocumentReference': {
        'cbc:ID': credits.invoiceNumber,
        'cbc:IssueDate': credits.invoiceIssuedOn,
      },
    },
    'cac:AccountingSupplierParty': sellerParty(invoice),
    'cac:AccountingCustomerParty': buyerParty(invoice),
    'cac:PaymentTerms': { 'cbc:Note': paymentTerms(invoice).join('\n') },
    'cac:TaxTotal': taxTotal(invoice),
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

function money(amount: Money, currency: string): Elements {
  return { '@currencyID': currency, '#text': formatMoney(amount, currency) };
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

function taxTotal(invoice: Invoice): Elements {
  const { currency, subtotal, tax, taxCategory } = invoice;
  return {
    'cbc:TaxAmount': money(tax, currency),
    'cac:TaxSubtotal': {
      'cbc:TaxableAmount': money(subtotal, currency),
      'cbc:TaxAmount': money(tax, currency),
      'cac:TaxCategory': {
        ...categoryAndRate(invoice),
        'cbc:TaxExemptionReasonCode': EXEMPTION_CODES[taxCategory],
        'cbc:TaxExemptionReason': TAX_NOTICES[taxCategory],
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
  const quantity = { '@unitCode': UNIT_CODE, '#text': String(line.quantity) };
  return {
    'cbc:ID': String(position),
    'cbc:Note': lineNotes(line, currency).join('\n') || null,
    [`cbc:${VOCABULARY[kind].quantity}`]: quantity,
    'cbc:LineExtensionAmount': money(line.amount, currency),
    'cac:InvoicePeriod': period(line.month, line.month),
    'cac:Item': {
      'cbc:Description': line.unit && `Advertising, billed by the ${line.unit}`,
      'cbc:Name': line.description,
      'cac:ClassifiedTaxCategory': { ...categoryAndRate(invoice), ...VAT_SCHEME },
    },
    // Rates change within a month, so the only exact price is that of the whole quantity.
    'cac:Price': {
      'cbc:PriceAmount': money(line.amount, currency),
      'cbc:BaseQuantity': line.quantity > 1n ? quantity : null,
    },
  };
}
