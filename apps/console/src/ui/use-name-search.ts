import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { hasText, isSameText } from '../format/search-text';

export interface Choice {
  id: string;
  name: string;
  /** Distinguishes it from another record of the same name. */
  detail: string;
}

interface ChoicePage {
  choices: Choice[];
  next: string | null;
}

export interface ChoiceSource {
  /** The cache key: a name, followed by every value that `read` depends on. */
  key: readonly unknown[];
  /** Those whose name contains `search`. */
  read: (query: { search?: string; limit: number; cursor?: string }) => Promise<ChoicePage>;
}

interface NameSearch {
  choices: Choice[];
  isSearching: boolean;
  error: unknown;
  /** Calls back with the records that have exactly the searched name; at once, if they are loaded. */
  findNamed: (onFound: (named: Choice[]) => void) => void;
  /** Drops the answer to `findNamed`, if it is still to come. */
  cancel: () => void;
}

const LISTED = 20;
const LARGEST_PAGE = 200;

export function hasName(choice: Choice, name: string): boolean {
  return isSameText(choice.name, name);
}

/** Searches on the server, so any number of records will do. */
export function useNameSearch({ key, read }: ChoiceSource, name: string): NameSearch {
  const [search] = useDebouncedValue(name, 200);
  const list = useQuery({
    queryKey: ['choices', ...key, search],
    queryFn: () => read({ search: search || undefined, limit: LISTED }),
    // eslint-disable-next-line no-restricted-syntax -- The earlier choices are filtered by the new text below.
    placeholderData: keepPreviousData,
  });
  const readNamed = async (cursor?: string): Promise<Choice[]> => {
    const { choices, next } = await read({ search: name, limit: LARGEST_PAGE, cursor });
    const named = choices.filter((choice) => hasName(choice, name));
    return next === null ? named : [...named, ...(await readNamed(next))];
  };
  const lookUp = useMutation({ mutationFn: () => readNamed() });

  const isCurrent = search === name && !list.isPlaceholderData && !list.isFetching;
  const listed = list.data?.choices ?? [];
  return {
    // While a search is under way, the previous results are filtered by the new text.
    choices: isCurrent ? listed : listed.filter((choice) => hasText(choice.name, name)),
    isSearching: !isCurrent || lookUp.isPending,
    error: lookUp.error ?? list.error,
    findNamed: (onFound) => {
      if (isCurrent && list.data?.next === null)
        onFound(listed.filter((choice) => hasName(choice, name)));
      else lookUp.mutate(undefined, { onSuccess: onFound });
    },
    cancel: lookUp.reset,
  };
}
