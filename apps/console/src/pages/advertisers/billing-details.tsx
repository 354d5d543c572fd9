import { Button, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatMonth } from '../../format/dates';
import { inGroupsOfFour } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { formatEndpoint } from '../../ui/endpoint-fields';
import { Facts, Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import {
  isPrepaid,
  TAX_CATEGORIES,
  useAccount,
  type Account,
  type AdvertiserProps,
} from './account';
import { BillingForm } from './billing-form';
import { FinanceButton } from './finance-button';
import { OwnDetailsForm } from './own-details-form';
import { MissingDetails } from './missing-details';

const NOT_SET = 'Not set';

export function BillingDetails({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  return (
    <Loaded query={useAccount(advertiser.id)}>
      {(account) => (
        <Panel
          title="Billing details"
          description="Invoices that are already issued keep what they said."
          actions={
            may.editOwnDetails ? (
              <Button
                onClick={() =>
                  openDialog('Edit billing details', <OwnDetailsForm account={account} />)
                }
              >
                Edit billing details
              </Button>
            ) : (
              <FinanceButton label="Edit billing details">
                <BillingForm account={account} />
              </FinanceButton>
            )
          }
        >
          {may.seeAll && account.missing_details.length > 0 && (
            <MissingDetails advertiser={advertiser} missing={account.missing_details} />
          )}
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing={48} verticalSpacing={0}>
            <Facts
              facts={{
                'Legal name': account.legal_name,
                Address: account.address ? (
                  <span className="wraps">{account.address_lines.join('\n')}</span>
                ) : (
                  NOT_SET
                ),
                'Billing email': account.billing_email ?? NOT_SET,
                'Tax id': account.tax_id ?? NOT_SET,
                'Buyer reference': account.buyer_reference,
                'E-invoice address': formatEndpoint(account.endpoint),
              }}
            />
            <Facts
              facts={{
                ...taxFacts(account),
                'Credit limit': isPrepaid(account)
                  ? 'None, prepaid'
                  : formatMoney(account.credit_limit, account.currency),
                'Payment terms': `${account.payment_terms_days} days`,
                'Payment reference': inGroupsOfFour(account.payment_reference),
                'External id': may.seeAll ? advertiser.external_id : null,
              }}
            />
          </SimpleGrid>
        </Panel>
      )}
    </Loaded>
  );
}

function taxFacts(account: Account): Record<string, string> {
  const inWords = (tax: Account['earlier_tax'][number] | Account): string => {
    const category = TAX_CATEGORIES[tax.tax_category];
    if (!tax.tax_chosen)
      return account.missing_details.includes('tax_treatment')
        ? NOT_SET
        : `${category}, by default`;
    if (tax.tax_category === 'standard') return `${tax.tax_rate}%`;
    return tax.tax_exemption_reason ? `${category}: ${tax.tax_exemption_reason}` : category;
  };
  const from = account.tax_rate_from;
  return {
    ...Object.fromEntries(
      account.earlier_tax.map((tax) => [`Tax through ${formatMonth(tax.through)}`, inWords(tax)]),
    ),
    [from ? `Tax from ${formatMonth(from)}` : 'Tax']: inWords(account),
  };
}
