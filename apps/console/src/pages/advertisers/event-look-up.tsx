import { Alert, Anchor, Button, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { statusOf } from '../../api/api-error';
import { useApi, type Schemas } from '../../api/client';
import { inScreenWords } from '../../api/wording';
import { formatInstant, formatMonth } from '../../format/dates';
import { toUnits } from '../../format/decimal';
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
  const input = useRef<HTMLInputElement>(null);
  // The search box and Back change the id too.
  useEffect(() => {
    if (input.current) input.current.value = id ?? '';
  }, [id]);
  return (
    <Panel
      title="Find an event"
      description="What one impression, click or conversion cost, why, and who paid."
    >
      <Stack>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            setFilters({ id: input.current?.value.trim() });
          }}
        >
          <FilterBar>
            <TextInput label="Event id" ref={input} />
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
  if (statusOf(query.error) === 409)
    return (
      <Empty title="This event is archived" icon={IconSearch}>
        It was recorded, and reports and invoices still count it. Its details are in the operator’s
        archive files.
      </Empty>
    );
  return (
    <Loaded query={query}>
      {(event) => (
        <>
          <Alert
            color={(event.reason ?? event.reversal_id) ? 'yellow' : 'teal'}
            role="status"
            className="wraps"
          >
            {inScreenWords(event.explanation)}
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
                ...whoPaid(event),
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

function whoPaid(event: Schemas['InvoicedChargeResponse']): Record<string, ReactNode> {
  const { invoice, credit_note: note, reversal_id: reversalId } = event;
  if (toUnits(event.billed) === 0n) return {};
  const isCash = toUnits(event.cash) > 0n;
  const link = (to: string, number: string): ReactNode => (
    <Anchor component={Link} to={to} inherit>
      {number}
    </Anchor>
  );
  const uninvoiced = reversalId
    ? 'None, as it was reversed first'
    : `To come, for ${formatMonth(event.billing_month)}`;
  return {
    'From promotional credit': formatExactMoney(event.promo, event.currency),
    'From the balance': formatExactMoney(event.cash, event.currency),
    Invoice: invoice ? link(`/invoices/${invoice.id}`, invoice.number) : isCash ? uninvoiced : null,
    'Credit note': note && link(`/invoices/credit-notes/${note.id}`, note.number),
  };
}
