import { Pill, Select } from '@mantine/core';
import { DatePickerInput } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../api/client';
import { addDays, firstOfMonth } from '../../format/dates';
import { useMay } from '../../session/session';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { FilterBar } from '../../ui/inputs';
import type { SetFilters } from '../../ui/use-filters';
import { GROUP_NAMES, GROUPS, type Group } from './groups';
import type { SpendScope } from './spend';

type Range = [string | null, string | null];

interface ReportFiltersProps {
  scope: SpendScope;
  groups: readonly Group[];
  today: string | undefined;
  onChange: SetFilters<'from' | 'to' | 'group' | 'then' | 'advertiser' | 'campaign'>;
}

function presetsOn(today: string): { label: string; value: Range }[] {
  const endOfLastMonth = addDays(firstOfMonth(today), -1);
  return [
    { label: 'Last 7 days', value: [addDays(today, -6), today] },
    { label: 'Last 30 days', value: [addDays(today, -29), today] },
    { label: 'This month', value: [firstOfMonth(today), today] },
    { label: 'Last month', value: [firstOfMonth(endOfLastMonth), endOfLastMonth] },
    { label: 'This year', value: [`${today.slice(0, 4)}-01-01`, today] },
  ];
}

export function ReportFilters({
  scope,
  groups: [group, then],
  today,
  onChange,
}: ReportFiltersProps): ReactNode {
  const { seeAll } = useMay();
  // Between the first click and the second, there is no range to put in the address.
  const [firstDay, setFirstDay] = useState<string | null>(null);
  const pick = ([from, to]: Range): void => {
    setFirstDay(to ? null : from);
    if (from && to) onChange({ from, to });
  };
  const choices = GROUP_NAMES.filter((name) => seeAll || name !== 'advertiser').map((value) => ({
    value,
    label: GROUPS[value].header,
  }));
  return (
    <FilterBar>
      <DatePickerInput
        type="range"
        label="Dates"
        miw={250}
        allowSingleDateInRange
        valueFormat="D MMM YYYY"
        leftSection={<IconCalendar size={16} />}
        leftSectionPointerEvents="none"
        ariaLabels={{ nextMonth: 'Next month', previousMonth: 'Previous month' }}
        weekendDays={[]}
        presets={today ? presetsOn(today) : undefined}
        value={firstDay ? [firstDay, null] : [scope.from ?? null, scope.to ?? null]}
        onChange={pick}
      />
      <Select
        label="Group by"
        data={choices}
        value={group}
        onChange={(chosen) => onChange({ group: chosen })}
      />
      <Select
        label="Then by"
        placeholder="Nothing"
        clearable
        data={choices.filter(({ value }) => value !== group)}
        value={then ?? null}
        onChange={(chosen) => onChange({ then: chosen })}
      />
      {seeAll && (
        <AdvertiserPicker
          label="Advertiser"
          placeholder="All"
          clearable
          value={scope.advertiser_id}
          onChange={(advertiser) => onChange({ advertiser, campaign: null })}
        />
      )}
      {scope.campaign_id && (
        <CampaignPill id={scope.campaign_id} onRemove={() => onChange({ campaign: null })} />
      )}
    </FilterBar>
  );
}

function CampaignPill({ id, onRemove }: { id: string; onRemove: () => void }): ReactNode {
  const { data } = useApi('get', '/api/v1/campaigns/{id}', { params: { path: { id } } });
  const removeButtonProps = {
    'aria-label': 'Show all campaigns',
    'aria-hidden': false,
    tabIndex: 0,
  };
  return (
    <Pill
      size="md"
      mb={6}
      maw="100%"
      withRemoveButton
      onRemove={onRemove}
      removeButtonProps={removeButtonProps}
    >
      Only {data?.name ?? 'one campaign'}
    </Pill>
  );
}
