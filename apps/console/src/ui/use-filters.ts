import { useSearchParams } from 'react-router';
import { refreshAll } from '../api/query-client';

export type Filters<Name extends string> = Partial<Record<Name, string>>;
export type SetFilters<Name extends string> = (
  changes: Partial<Record<Name, string | null>>,
) => void;

/** Filters that are kept in the URL. Changing one returns every table to its first page. */
export function useFilters<Name extends string>(
  ...names: Name[]
): [Filters<Name>, SetFilters<Name>] {
  const [params, setParams] = useSearchParams();
  const filters: Filters<Name> = {};
  for (const name of names) {
    const value = params.get(name);
    if (value) filters[name] = value;
  }
  const setFilters: SetFilters<Name> = (changes) => {
    // Not `params`: a debounced call may come from an earlier render.
    const next = new URLSearchParams(location.search);
    for (const name of [...next.keys()]) if (/(cursor|page)$/.test(name)) next.delete(name);
    for (const [name, value] of Object.entries<string | null | undefined>(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    // Sending the same filters again asks for fresh figures.
    if (next.toString() === new URLSearchParams(location.search).toString()) void refreshAll();
    setParams(next, { replace: true, preventScrollReset: true });
  };
  return [filters, setFilters];
}

/** Checks a value from the URL, which may have been edited by hand. */
export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  value: string | null | undefined,
): Choice | undefined {
  return choices.find((choice) => choice === value);
}
