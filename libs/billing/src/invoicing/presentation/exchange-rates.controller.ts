import { toValues } from '@adtill/kernel';
import {
  Allow,
  Operation,
  PageOf,
  READERS,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ListExchangeRates } from '../application/list-exchange-rates';
import { PutExchangeRate } from '../application/put-exchange-rate';
import {
  ExchangeRateResponse,
  ListExchangeRatesQuery,
  parseExchangeRateKey,
  PutExchangeRateRequest,
} from './exchange-rate.dto';

@Controller('api/v1/exchange-rates')
export class ExchangeRatesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS)
  @Operation('List exchange rates', { gives: PageOf(ExchangeRateResponse) })
  async list(@Query() query: ListExchangeRatesQuery): Promise<PageResponse<ExchangeRateResponse>> {
    const input = { filter: query.toFilter(), page: query.toPage(parseExchangeRateKey) };
    const page = await this.queries.execute(new ListExchangeRates(input));
    return toPageResponse(page, (rate) => toValues(rate));
  }

  @Put(':month/:currency')
  @Allow(['finance'])
  @Operation('Set a currency’s exchange rate for a month', {
    gives: ExchangeRateResponse,
    refuses: [409],
  })
  async put(
    @Param('month') month: string,
    @Param('currency') currency: string,
    @Body() { rate }: PutExchangeRateRequest,
  ): Promise<ExchangeRateResponse> {
    return toValues(await this.commands.execute(new PutExchangeRate({ month, currency, rate })));
  }
}
