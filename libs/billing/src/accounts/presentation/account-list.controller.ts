import { optional, parseCurrency, parseField, parseId } from '@adtill/kernel';
import {
  Allow,
  Operation,
  PageOf,
  parseIdsFilter,
  READERS,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ListAccounts } from '../application/list-accounts';
import {
  AccountSummaryResponse,
  ListAccountsQuery,
  showAccountSummary,
} from './account-summary.dto';

@Controller('api/v1/accounts')
export class AccountListController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Allow(READERS)
  @Operation('List every advertiser’s funds, and what it owes', {
    gives: PageOf(AccountSummaryResponse),
  })
  async list(@Query() query: ListAccountsQuery): Promise<PageResponse<AccountSummaryResponse>> {
    const currency = optional(query.currency, (code) =>
      parseField('currency', code, parseCurrency),
    );
    const page = await this.queries.execute(
      new ListAccounts({
        filter: { ids: parseIdsFilter(query.ids), currency },
        page: query.toPage(parseId),
      }),
    );
    return toPageResponse(page, showAccountSummary);
  }
}
