import { Alert, Anchor, Button, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { statusOf } from '../../api/api-error';
import { useApi } from '../../api/client';
import { formatInstant } from '../../format/dates';
import { inWords } from '../../format/names';
import { formatCount, formatExactMoney } from '../../format/numbers';
import { FilterBar } from '../../ui/inputs';
import { Facts, Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { useFilters } from '../../ui/use-filters';
import type { AdvertiserProps } from './account';
import { FinanceButton } from './finance-button';
import { ReversalForm } from './reversal-form';

export function EventLookUp({ advertiser }: AdvertiserProps): ReactNode {
  const [{ id }, setFilters] = useFilters('id');
  const [typed, setTyped] = useState(id ?? '');
  return (
    <Panel
      title="Find an event"
      description="What one impression, click or conversion cost, and why."
    >
      <Stack>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            setFilters({ id: typed.trim() });
          }}
        >
          <FilterBar>
            <TextInput
              label="Event id"
              value={typed}
              onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <Button type="submit" variant="default">
              Find
            </Button>
          </FilterBar>
        </form>
        {id && <FoundEvent advertiser={advertiser} id={id} />}
      </Stack>
    </Panel>
  );
}

function FoundEvent({ advertiser, id }: AdvertiserProps & { id: string }): ReactNode {
  const query = useApi('get', '/api/v1/advertisers/{advertiser_id}/events/{event_id}', {
    params: { path: { advertiser_id: advertiser.id, event_id: id } },
  });
  const campaignId = query.data?.campaign_id;
  const campaign = useApi(
    'get',
    '/api/v1/campaigns/{id}',
    { params: { path: { id: campaignId ?? '' } } },
    { enabled: !!campaignId },
  ).data;
  const money = (amount: string): string => formatExactMoney(amount, advertiser.currency);
  const time = (instant: string): string => formatInstant(instant, advertiser.time_zone);
  if (statusOf(query.error) === 404)
    return (
      <Empty title="No event has this id" icon={IconSearch}>
        It was never sent for this advertiser, or it was rejected.
      </Empty>
    );
  return (
    <Loaded query={query}>
      {(event) => (
        <>
          <Alert color={event.reason ? 'yellow' : 'teal'} role="status">
            {event.explanation}
          </Alert>
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing={48} verticalSpacing={0}>
            <Facts
              facts={{
                Kind: inWords(event.kind),
                Campaign: (
                  <Anchor component={Link} to={`/campaigns/${event.campaign_id}`} inherit>
                    {campaign?.name ?? 'Open'}
                  </Anchor>
                ),
                Served: event.served_at && time(event.served_at),
                Occurred: time(event.occurred_at),
                Recorded: time(event.recorded_at),
                Item: event.item,
                Placement: event.placement,
                Sales: event.value && money(event.value),
              }}
            />
            <Facts
              facts={{
                Quantity: formatCount(event.quantity),
                Rate: `${money(event.rate)} ${event.pricing_model.toUpperCase()}`,
                Cost: money(event.cost),
                Billed: money(event.billed),
                'Not billed': money(event.absorbed),
                'Ledger posting': event.posting_number,
              }}
            />
          </SimpleGrid>
          {event.reversal_id === null && (
            <div>
              <FinanceButton label="Reverse this event" variant="default">
                <ReversalForm advertiser={advertiser} eventId={event.id} />
              </FinanceButton>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
