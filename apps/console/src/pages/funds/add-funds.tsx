import { Alert, Button, Divider, Group, Stack, Text, type ButtonProps } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { Loaded } from '../../ui/states';
import { useAccount } from '../advertisers/account';
import { useCard } from '../cards/card';
import { TopUpForm } from '../cards/pay-by-card';
import { BankDetails } from './bank-details';

interface AddFundsProps {
  advertiserId: string;
}

/** Every way in which an advertiser can pay. */
function AddFunds({ advertiserId }: AddFundsProps): ReactNode {
  const may = useMay();
  const card = useCard(advertiserId);
  return (
    <Loaded query={useAccount(advertiserId)}>
      {(account) => (
        <Stack>
          {may.payByCard && card?.accepted && (
            <>
              <TopUpForm advertiserId={advertiserId} card={card} />
              <Divider />
            </>
          )}
          <BankDetails account={account} />
        </Stack>
      )}
    </Loaded>
  );
}

export function AddFundsButton({ advertiserId, ...props }: AddFundsProps & ButtonProps): ReactNode {
  const open = (): void => openDialog('Add funds', <AddFunds advertiserId={advertiserId} />);
  return (
    <Button onClick={open} {...props}>
      Add funds
    </Button>
  );
}

/** Shows nothing while there are funds enough. */
export function LackingFunds({ advertiserId }: AddFundsProps): ReactNode {
  const account = useAccount(advertiserId).data;
  if (!account || account.funds_level === 'ample') return null;
  const isLow = account.funds_level === 'low';
  return (
    <Alert
      role="status"
      color={isLow ? 'yellow' : 'red'}
      title={isLow ? 'Your funds are running low' : 'Your campaigns need funds'}
      icon={<IconInfoCircle />}
    >
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 16rem">
          {isLow
            ? `${formatMoney(account.available, account.currency)} is left. Campaigns stop when it is spent.`
            : 'They run once a payment leaves funds to spend.'}
        </Text>
        <AddFundsButton advertiserId={advertiserId} size="xs" />
      </Group>
    </Alert>
  );
}
