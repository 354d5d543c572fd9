import { BillingPort, type Match } from '@adtill/billing';
import { foldText, indexBy, UnavailableError, type Caller } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SearchStore } from './search.store';

export const RESULT_TYPES = ['advertiser', 'campaign', 'invoice', 'credit_note', 'event'] as const;
export type ResultType = (typeof RESULT_TYPES)[number];

export const RESULTS_PER_TYPE = 5;

interface SearchResult extends Match {
  readonly externalId?: string | null;
  /** If the search matched it. */
  readonly legalName?: string;
}

export interface ResultGroup {
  readonly type: ResultType;
  readonly results: readonly SearchResult[];
  readonly hasMore: boolean;
  /** False if billing did not answer, so that results may be missing. */
  readonly isComplete: boolean;
}

export class Search extends Query<ResultGroup[]> {
  constructor(readonly input: { readonly text: string; readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(Search)
export class SearchHandler implements IQueryHandler<Search> {
  constructor(
    private readonly catalog: SearchStore,
    private readonly billing: BillingPort,
  ) {}

  async execute({ input: { text, caller } }: Search): Promise<ResultGroup[]> {
    if (foldText(text) === '') return RESULT_TYPES.map((type) => groupOf(type, []));
    const search = { text, advertiserId: caller.advertiserId };
    const limit = RESULTS_PER_TYPE + 1;
    const [legalNames, found] = await Promise.all([
      unlessUnavailable(this.billing.findLegalNames(search)),
      unlessUnavailable(this.billing.search(search, limit)),
    ]);
    const named = indexBy(legalNames ?? [], ({ advertiserId }) => advertiserId);
    const advertisers = (await this.catalog.advertisers(search, [...named.keys()], limit)).map(
      (match) => ({ ...match, legalName: named.get(match.advertiserId)?.legalName }),
    );
    return [
      { ...groupOf('advertiser', advertisers), isComplete: legalNames !== undefined },
      groupOf('campaign', await this.catalog.campaigns(search, limit)),
      groupOf('invoice', found?.invoices),
      groupOf('credit_note', found?.creditNotes),
      groupOf('event', found?.events),
    ];
  }
}

function groupOf(type: ResultType, found: readonly SearchResult[] | undefined): ResultGroup {
  return {
    type,
    results: found?.slice(0, RESULTS_PER_TYPE) ?? [],
    hasMore: (found?.length ?? 0) > RESULTS_PER_TYPE,
    isComplete: found !== undefined,
  };
}

function unlessUnavailable<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
  return call.catch((error: unknown) => {
    if (error instanceof UnavailableError) return undefined;
    throw error;
  });
}
