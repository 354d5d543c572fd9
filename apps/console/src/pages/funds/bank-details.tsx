import { ActionIcon, CopyButton, Group, Text, Title } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { inGroupsOfFour } from '../../format/names';
import { Facts } from '../../ui/page';
import type { Account } from '../advertisers/account';

export function BankDetails({ account }: { account: Account }): ReactNode {
  const { how_to_pay: details, currency } = account;
  return (
    <div>
      <Title order={3} size="sm">
        By bank transfer
      </Title>
      <Text size="sm" c="dimmed" mb="xs">
        {details
          ? `Send any amount in ${currency}, and quote the reference. It is added when it reaches our bank.`
          : 'Ask your contact for the bank details, and quote this reference.'}
      </Text>
      <Facts
        facts={{
          'Account holder': details?.account_holder,
          IBAN: details?.iban && <Copyable label="IBAN" value={details.iban} />,
          BIC: details?.bic,
          Reference: <Copyable label="reference" value={account.payment_reference} />,
        }}
      />
      {details?.instructions && (
        <Text size="sm" mt="xs" className="wraps" style={{ whiteSpace: 'pre-line' }}>
          {details.instructions}
        </Text>
      )}
    </div>
  );
}

/** It is read in groups of four, and copied without the spaces, which some banks refuse. */
function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <Group gap={4} wrap="nowrap" display="inline-flex">
      {inGroupsOfFour(value)}
      {isSecureContext && (
        <CopyButton value={value}>
          {({ copied, copy }) => (
            <ActionIcon variant="subtle" size="sm" aria-label={`Copy the ${label}`} onClick={copy}>
              {copied ? <IconCheck size={14} /> : <IconCopy size={14} />}
            </ActionIcon>
          )}
        </CopyButton>
      )}
    </Group>
  );
}
