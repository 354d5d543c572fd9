import { Field } from '@adtill/platform';
import {
  RESULT_TYPES,
  RESULTS_PER_TYPE,
  type ResultGroup,
  type ResultType,
} from '../application/search/search';

export class SearchQuery {
  @Field('text', {
    description: 'Part of a name, legal name, number, external id or id; or an event’s whole id.',
  })
  q!: string;
}

class SearchResultResponse {
  @Field('text') id!: string;
  @Field('text', { description: 'A document’s number, or an event’s id.' }) name!: string;
  @Field('id') advertiser_id!: string;
  @Field('text') advertiser_name!: string;
  @Field('text', { nullable: true }) external_id!: string | null;
  @Field('text', { nullable: true, description: 'An advertiser’s, if the search matched it.' })
  legal_name!: string | null;
}

class SearchGroupResponse {
  @Field(RESULT_TYPES) type!: ResultType;
  @Field(SearchResultResponse, {
    list: true,
    description: `The best ${RESULTS_PER_TYPE}, best first.`,
  })
  results!: SearchResultResponse[];
  @Field('boolean') has_more!: boolean;
  @Field('boolean', { description: 'False if billing did not answer, so results may be missing.' })
  complete!: boolean;
}

export class SearchResponse {
  @Field(SearchGroupResponse, { list: true, description: 'One for each type.' })
  data!: SearchGroupResponse[];
}

export function showGroup({
  type,
  results,
  hasMore,
  isComplete,
}: ResultGroup): SearchGroupResponse {
  return {
    type,
    results: results.map((result) => ({
      id: result.id,
      name: result.name,
      advertiser_id: result.advertiserId,
      advertiser_name: result.advertiserName,
      external_id: result.externalId ?? null,
      legal_name: result.legalName ?? null,
    })),
    has_more: hasMore,
    complete: isComplete,
  };
}
