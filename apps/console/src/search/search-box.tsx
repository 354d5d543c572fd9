import { Alert, Combobox, Loader, Stack, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf } from '../api/client';
import { useMay } from '../session/session';
import { closeDialog } from '../ui/dialog';
import { Failed } from '../ui/states';
import { TwoLines } from '../ui/two-lines';
import { destinationsOf, RESULT_TYPES, type ResultGroup } from './results';

const inList = new Intl.ListFormat('en-GB');

export function SearchBox(): ReactNode {
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const [search] = useDebouncedValue(text, 200);
  // It does not follow changes, which would move a result from under the selection.
  const query = useQuery({
    queryKey: ['search', search],
    queryFn: ({ signal }) =>
      bodyOf(api.GET('/api/v1/search', { params: { query: { q: search } }, signal })),
    enabled: search !== '',
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const isCurrent = search === text;
  const groups = isCurrent ? query.data?.data : undefined;
  const error = isCurrent ? query.error : null;
  const isSearching = text !== '' && !groups && !error;
  const found = groups?.filter(({ results }) => results.length > 0) ?? [];

  const navigate = useNavigate();
  const combobox = useCombobox({ opened: found.length > 0 });
  const wasEntered = useRef(false);
  const onAnswer = useEffectEvent(() => {
    combobox.selectFirstOption();
    // An Enter that came before the answer opens a result only if there is no other.
    const isOnly = found.flatMap(({ results }) => results).length === 1;
    if (wasEntered.current && isOnly && groups?.every(({ complete }) => complete))
      combobox.clickSelectedOption();
    wasEntered.current = false;
  });
  useEffect(() => {
    if (groups) onAnswer();
  }, [groups]);

  return (
    <Combobox
      store={combobox}
      onOptionSubmit={(to) => {
        closeDialog();
        void navigate(to);
      }}
    >
      <Stack gap="xs">
        <Combobox.EventsTarget withExpandedAttribute>
          <TextInput
            data-autofocus
            aria-label="Name, number or id"
            placeholder="Name, number or id"
            size="md"
            enterKeyHint="search"
            autoCapitalize="none"
            spellCheck={false}
            leftSection={isSearching ? <Loader size={16} /> : <IconSearch size={16} />}
            value={typed}
            onChange={({ currentTarget }) => {
              wasEntered.current = false;
              setTyped(currentTarget.value);
            }}
            onKeyDown={({ key, nativeEvent }) => {
              if (nativeEvent.isComposing) return;
              if (key === 'Enter') wasEntered.current = isSearching;
              if (key === 'Escape') closeDialog();
            }}
          />
        </Combobox.EventsTarget>
        {error && <Failed error={error} retry={query.refetch} />}
        {groups && <Unsearched groups={groups} />}
        <Combobox.Options aria-label="Results" hidden={found.length === 0}>
          {found.map((group) => (
            <Results key={group.type} group={group} search={search} />
          ))}
        </Combobox.Options>
        <Text size="sm" c="dimmed" role="status" aria-busy={isSearching}>
          {isSearching ? 'Searching…' : !error && adviceOn(groups)}
        </Text>
      </Stack>
    </Combobox>
  );
}

function Results({ group, search }: { group: ResultGroup; search: string }): ReactNode {
  const { seeAll } = useMay();
  return (
    <Combobox.Group label={RESULT_TYPES[group.type].plural}>
      {destinationsOf(group, search, seeAll).map(({ to, name, detail }) => (
        <Combobox.Option key={to} value={to} className="wraps search-result">
          <TwoLines below={detail}>{name}</TwoLines>
        </Combobox.Option>
      ))}
    </Combobox.Group>
  );
}

function Unsearched({ groups }: { groups: ResultGroup[] }): ReactNode {
  const missed = groups
    .filter(({ complete }) => !complete)
    .map(({ type }) =>
      type === 'advertiser' ? 'legal names' : RESULT_TYPES[type].plural.toLowerCase(),
    );
  if (missed.length === 0) return null;
  return <Alert color="yellow">Adtill could not search {inList.format(missed)} just now.</Alert>;
}

function adviceOn(groups: ResultGroup[] | undefined): string | null {
  if (!groups)
    return 'Find an advertiser, campaign, invoice or credit note, or an event by its whole id.';
  if (groups.some(({ type, has_more: hasMore }) => type === 'event' && hasMore))
    return 'More advertisers have an event with this id. Use Find an event on the advertiser’s page.';
  const isEmpty = groups.every(({ results, complete }) => complete && results.length === 0);
  return isEmpty ? 'Nothing matches. An event is found only by its whole id.' : null;
}
