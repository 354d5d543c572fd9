import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatMonth } from '../../format/dates';
import { useMay } from '../../session/session';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialog';
import { Facts, Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { pathOf } from '../advertisers/account';
import { AutoTopUpPanel } from './auto-top-up';
import { useCardQuery, type Card } from './card';
import { CardPaymentList } from './card-payment-list';
import { TopUpForm } from './pay-by-card';

export function CardTab({ advertiserId }: { advertiserId: string }): ReactNode {
  return (
    <Loaded query={useCardQuery(advertiserId)}>
      {(card) =>
        card ? (
          <Panels advertiserId={advertiserId} card={card} />
        ) : (
          <Empty title="Cards cannot be used at present" />
        )
      }
    </Loaded>
  );
}

function Panels({ advertiserId, card }: { advertiserId: string; card: Card }): ReactNode {
  return (
    <Stack gap="lg">
      <SavedCard advertiserId={advertiserId} card={card} />
      {card.saved && card.accepted && (
        <AutoTopUpPanel advertiserId={advertiserId} card={card.saved.label} />
      )}
      <CardPaymentList advertiserId={advertiserId} />
    </Stack>
  );
}

function SavedCard({ advertiserId, card }: { advertiserId: string; card: Card }): ReactNode {
  const may = useMay();
  const advertiser = useAdvertiser(advertiserId);
  const remove = useAction(
    () =>
      api.DELETE('/api/v1/advertisers/{advertiser_id}/card', {
        params: pathOf({ id: advertiserId }),
      }),
    { done: 'The card is removed' },
  );
  const askToRemove = (): void =>
    confirm({
      title: 'Remove this card?',
      text: `${advertiser?.name ?? 'The advertiser'} then has no saved card. This also turns automatic top-up off.`,
      action: 'Remove card',
      onConfirm: () => remove.mutate(),
    });
  const saveLabel = card.saved ? 'Use another card' : 'Save a card';
  const actions = (
    <>
      {card.saved && (may.payByCard || may.moveMoney) && (
        <Button variant="default" loading={remove.isPending} onClick={askToRemove}>
          Remove
        </Button>
      )}
      {card.accepted && may.payByCard && (
        <Button
          variant={card.saved ? 'default' : 'filled'}
          onClick={() =>
            openDialog(saveLabel, <TopUpForm advertiserId={advertiserId} card={card} savesCard />)
          }
        >
          {saveLabel}
        </Button>
      )}
    </>
  );
  return (
    <Panel
      title="Saved card"
      description="Stripe keeps its number, and Adtill never sees it."
      actions={actions}
    >
      {card.saved ? (
        <Facts
          facts={{ Card: card.saved.label, 'Valid through': formatMonth(card.saved.expires) }}
        />
      ) : (
        <Text size="sm">
          {card.accepted
            ? 'There is none. A card is saved as you pay with it, and can then top up funds automatically.'
            : 'Cards are not accepted.'}
        </Text>
      )}
    </Panel>
  );
}
